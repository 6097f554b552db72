// The small pictures on the exercise cards.

import { svg } from "../player/elements";

const CELL = 30;
const PITCH = 36;
const WIDTH = 320;

interface Sketch {
  values: number[];
  routes: number[][];
}

const ARRAYS: Record<string, Sketch> = {
  "value-jumps": { values: [4, 1, 9, 7, 4, 2, 5, 7], routes: [[0, 4, 3, 7]] },
  "range-jumps": { values: [2, 3, 1, 1, 3, 0, 1, 4], routes: [[0, 1, 4, 7]] },
  "multiple-jumps": { values: [3, 7, 5, 9, 4, 7, 5, 8], routes: [[0, 3, 4, 7]] },
  "equal-jumps": { values: [6, 2, 8, 1, 3, 2, 9, 6], routes: [[0, 7]] },
  "count-jumps": {
    values: [1, 2, 5, 8, 9, 1, 2, 3],
    routes: [
      [0, 1, 6, 7],
      [0, 5, 6, 7],
    ],
  },
};

function cell(x: number, y: number, label: number, onRoute: boolean): SVGElement {
  return svg(
    "g",
    { class: onRoute ? "art-cell on-route" : "art-cell", transform: `translate(${x} ${y})` },
    svg("rect", { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL, rx: 7 }),
    svg("text", { y: 4.5 }, String(label)),
  );
}

/** A curve between two points at height `y`, bowed by `lift`, that ends in a dot. */
function hop(from: number, to: number, y: number, lift: number): SVGElement[] {
  const d = `M${from} ${y}C${from} ${y - lift} ${to} ${y - lift} ${to} ${y}`;
  return [
    svg("path", { class: "art-hop", d }),
    svg("circle", { class: "art-dot", cx: to, cy: y, r: 3 }),
  ];
}

function array({ values, routes }: Sketch): SVGElement[] {
  const x = (index: number): number => WIDTH / 2 + (index - (values.length - 1) / 2) * PITCH;
  const y = routes.length > 1 ? 66 : 80;
  const hops = routes.flatMap((route, nth) =>
    route.slice(1).flatMap((to, move) => {
      const from = route[move] ?? 0;
      const side = nth > 0 || to < from ? -1 : 1;
      const lift = Math.min(14 + 8 * Math.abs(to - from), routes.length > 1 ? 46 : 58);
      return hop(x(from), x(to), y - side * (CELL / 2 + 3), side * lift);
    }),
  );
  const visited = routes.flat();
  return [
    ...values.map((value, index) => cell(x(index), y, value, visited.includes(index))),
    ...hops,
  ];
}

function board(): SVGElement[] {
  const columns = 7;
  const place = (tile: number): [number, number] => {
    const row = Math.floor((tile - 1) / columns);
    const along = (tile - 1) % columns;
    const column = row % 2 === 0 ? along : columns - 1 - along;
    return [WIDTH / 2 + (column - 3) * PITCH, 102 - row * PITCH];
  };
  const chute = (from: number, to: number): SVGElement => {
    const [[x1, y1], [x2, y2]] = [place(from), place(to)];
    const inset = Math.sign(y2 - y1) * 11;
    // Between two columns, so that it crosses no number.
    const gutter = (x1 + x2) / 2;
    const middle = (y1 + y2) / 2;
    const d = `M${x1} ${y1 + inset}C${x1} ${y1 + 2 * inset} ${gutter} ${y1 + inset} ${gutter} ${middle}S${x2} ${y2 - 2 * inset} ${x2} ${y2 - inset}`;
    return svg("path", { class: to > from ? "art-chute up" : "art-chute down", d });
  };
  const tiles = Array.from({ length: 3 * columns }, (_, index) => index + 1);
  return [
    ...tiles.map((tile) => cell(...place(tile), tile, [1, 3, 18, 21].includes(tile))),
    chute(3, 18),
    chute(20, 7),
  ];
}

/** Decoration only; an exercise without a sketch gets an empty frame. */
export function art(exercise: string): SVGElement {
  const sketch = ARRAYS[exercise];
  const shapes = exercise === "chutes" ? board() : sketch ? array(sketch) : [];
  return svg(
    "svg",
    { class: "art", viewBox: `0 0 ${WIDTH} 132`, "aria-hidden": "true" },
    ...shapes,
  );
}
