import type { Move, Shown } from "../../generated";
import { setAttributes, svg } from "../elements";
import { prefersStillness } from "../playback";
import type { Frame } from "../replay";
import { endsOf } from "../scene";
import { curvePath, headPath, inset, type Point, pointOn } from "./geometry";
import type { Picture } from "./picture";
import { cellOf, cornerOf, stackOf } from "./sheets";

function stateOf(position: number, frame: Frame, route: Set<number>): string {
  if (route.has(position) || frame.picked.has(position)) return "route";
  if (position === frame.current && !frame.finished) return "current";
  if (frame.frontier.has(position)) return "frontier";
  return frame.visits[position] ? "visited" : "unseen";
}

/** The moves that explain the current position's cost, link by link. */
function trailOf(frame: Frame): Move[] {
  if (frame.finished) return [];
  if (frame.calls.length > 0) return frame.calls;
  const trail = new Set<Move>();
  let position = frame.current;
  for (;;) {
    const move: Move | undefined = frame.link[position];
    if (!move || trail.has(move)) break;
    trail.add(move);
    position = move.to === position ? move.from : move.to;
  }
  return [...trail];
}

function translation({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}

/** A stack of SVG sheets, built once for a picture. Showing a frame touches only what changed. */
export class Drawing {
  readonly element: HTMLElement;
  /** Where the editor previews a chute that is being dragged. */
  readonly sketch = svg("path", { class: "pl-sketch" });
  private readonly cells = new Map<number, SVGRectElement>();
  private readonly states: string[] = [];
  private readonly links = svg("g", { class: "pl-links" });
  private readonly drawnLinks = new Map<number, [Move | undefined, SVGPathElement]>();
  private readonly joins = this.links.appendChild(svg("path"));
  private drawnJoins = 0;
  private readonly trail = svg("path", { class: "pl-trail" });
  private readonly route = svg("path", { class: "pl-route" });
  private readonly farthest = svg("path", { class: "pl-farthest" });
  private readonly shaft = svg("path", { class: "pl-shaft" });
  private readonly head = svg("path");
  private readonly move = svg("g", { class: "pl-move" }, this.shaft, this.head);
  private readonly target = svg("rect", { class: "pl-target" });
  private readonly counter: SVGCircleElement;
  private readonly arrowSize: number;
  private standing: number | undefined;

  constructor(
    subject: Shown,
    readonly picture: Picture,
  ) {
    const [start, goal] = endsOf(subject);
    const { height } = picture.box(start);
    for (let position = start; position <= goal; position++) {
      this.cells.set(position, cellOf(picture, position));
      this.drawnLinks.set(position, [undefined, this.links.appendChild(svg("path"))]);
    }
    this.arrowSize = height < 40 ? 6 : 9;
    setAttributes(this.target, { rx: cornerOf(picture.box(start)) });
    const radius = subject.puzzle === "chutes" ? Math.max(4.5, height * 0.15) : height * 0.09 + 2;
    this.counter = svg("circle", { class: "pl-counter", r: radius });
    const sheets = [
      [picture.backdrop, svg("g", { class: "pl-cells" }, ...this.cells.values())],
      [picture.art],
      [this.links, this.trail, this.farthest, this.route, this.target, this.move, this.counter],
      [picture.labels],
      [picture.marks, this.sketch],
    ];
    this.element = stackOf(picture, height, sheets);
  }

  /** `pace` is how many milliseconds the counter may take to arrive. */
  show(frame: Frame, pace: number, allLinks: boolean): void {
    const route = new Set(frame.route.flatMap(({ from, to }) => [from, to]));
    for (const [position, cell] of this.cells) {
      this.showLink(position, allLinks ? frame.link[position] : undefined);
      const state = this.picture.stateOf?.(position, frame) ?? stateOf(position, frame, route);
      if (state === this.states[position]) continue;
      this.states[position] = state;
      cell.setAttribute("data-state", state);
      this.picture.faces.get(position)?.setAttribute("data-state", state);
    }
    this.showJoins(allLinks ? frame.joins : []);
    setAttributes(this.trail, { d: this.arrows(trailOf(frame)) });
    setAttributes(this.route, { d: this.arrows(frame.route) });
    setAttributes(this.farthest, { d: this.arrows(frame.farthest ? [frame.farthest] : []) });
    setAttributes(this.element, { "data-walking": frame.route.length > 0 });
    this.showMove(frame);
    this.moveCounter(frame, pace);
    this.picture.show(frame);
  }

  private arrows(moves: Move[], size = this.arrowSize): string {
    const curves = moves.flatMap((move) => this.picture.curves(move));
    return curves.map((curve) => curvePath(curve) + headPath(curve, size)).join("");
  }

  private showLink(position: number, move: Move | undefined): void {
    const drawn = this.drawnLinks.get(position);
    if (!drawn || drawn[0] === move) return;
    drawn[0] = move;
    setAttributes(drawn[1], { d: this.arrows(move ? [move] : [], 5) });
  }

  private showJoins(moves: Move[]): void {
    if (moves.length !== this.drawnJoins) setAttributes(this.joins, { d: this.arrows(moves, 5) });
    this.drawnJoins = moves.length;
  }

  private showMove({ step }: Frame): void {
    const move = "move" in step && step.kind !== "walk" ? step.move : undefined;
    const curves = move ? this.picture.curves(move) : [];
    setAttributes(this.move, { "data-kind": step.kind });
    setAttributes(this.shaft, { d: curves.map(curvePath).join("") });
    setAttributes(this.head, { d: curves.map((it) => headPath(it, this.arrowSize)).join("") });
    const box = move ? inset(this.picture.box(move.to), -1) : { x: 0, y: 0, width: 0, height: 0 };
    setAttributes(this.target, { ...box, "data-kind": step.kind });
  }

  private moveCounter({ current, step }: Frame, pace: number): void {
    const [from, to] = [this.standing, current];
    if (from === to) return;
    this.standing = to;
    this.counter.style.transform = translation(this.picture.anchor(to));
    for (const animation of this.counter.getAnimations()) animation.cancel();
    if (from === undefined || pace < 40 || prefersStillness()) return;
    const walking = step.kind === "walk" && step.move.from === from;
    const points = walking
      ? this.picture
          .curves(step.move)
          .flatMap((curve) => Array.from({ length: 11 }, (_, tenth) => pointOn(curve, tenth / 10)))
      : [this.picture.anchor(from), this.picture.anchor(to)];
    const frames = points.map((point) => ({ transform: translation(point) }));
    this.counter.animate(frames, { duration: walking ? pace : pace / 2, easing: "ease-in-out" });
  }
}
