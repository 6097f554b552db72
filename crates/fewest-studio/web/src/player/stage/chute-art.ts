import { svg } from "../elements";
import { bow, curvePath, distance, headPath, linePath, offset, type Point } from "./geometry";

/** Rails and rungs, with an arrowhead at the top. */
export function ladder(foot: Point, end: Point, unit: number): SVGElement[] {
  const half = unit * 0.085;
  const length = distance(foot, end) - half * 2;
  const across = (along: number, aside: number): Point => offset(foot, end, along, aside);
  const rails = [half, -half].map((aside) => linePath(across(0, aside), across(length, aside)));
  const count = Math.max(2, Math.round(length / (half * 2.4)));
  const rungs = Array.from({ length: count }, (_, rung) => {
    const along = ((rung + 0.5) * length) / count;
    return linePath(across(along, half), across(along, -half));
  });
  const head = `${linePath(across(length, half * 1.9), across(length + half * 2.6, 0), across(length, -half * 1.9))}Z`;
  return [
    svg("path", { d: [...rails, ...rungs].join(""), "stroke-width": Math.max(1.3, unit * 0.025) }),
    svg("path", { d: head, class: "pl-solid" }),
  ];
}

/** A body that winds and tapers, from the head that swallows the counter to the tail. */
export function snake(head: Point, tail: Point, unit: number): SVGElement[] {
  const length = distance(head, tail);
  const bends = Math.max(2, Math.round(length / (unit * 0.9)));
  const girth = unit * 0.065;
  const samples = bends * 10;
  const flank = (side: number): Point[] =>
    Array.from({ length: samples + 1 }, (_, sample) => {
      const t = sample / samples;
      const sway = Math.sin(t * Math.PI * bends) * unit * 0.11;
      return offset(head, tail, t * length, sway + side * girth * (1.1 - t ** 3));
    });
  const eyes = [1, -1].map((side) => offset(head, tail, -girth * 0.4, side * girth * 0.75));
  return [
    svg("path", { d: `${linePath(...flank(1), ...flank(-1).reverse())}Z`, class: "pl-solid" }),
    svg("circle", { cx: head.x, cy: head.y, r: girth * 1.9, class: "pl-solid" }),
    ...eyes.map(({ x, y }) => svg("circle", { cx: x, cy: y, r: girth * 0.4, class: "pl-eye" })),
  ];
}

/** For a board too crowded for ladders and snakes. */
export function thinArrow(foot: Point, end: Point): SVGElement[] {
  const curve = bow(foot, end, 0);
  return [svg("path", { d: curvePath(curve) + headPath(curve, 5), class: "pl-thin" })];
}

/** A chute that leads to its own tile. */
export function loop({ x, y }: Point, unit: number): SVGElement[] {
  return [svg("circle", { cx: x, cy: y, r: unit * 0.14, "stroke-width": 2 })];
}
