import { setAttributes, setText, svg } from "../elements";
import { colourAs, type Group, groupsOf } from "../groups";
import type { Frame } from "../replay";
import type { Move, Numbers } from "../scene";
import { type Box, type Curve, centreOf, inset, type Point } from "./geometry";
import type { Picture, Room } from "./picture";

/** Heights of the parts of one row, and the sizes of their text. */
const ROOMY = { arcs: 58, value: 48, cost: 28, index: 20, font: 16, small: 12, narrowest: 46 };
const DENSE = { arcs: 17, value: 24, cost: 16, index: 13, font: 12, small: 9.5, narrowest: 28 };
const GUTTER = 42;
const MARGIN = 8;
const WIDEST = 76;
/** A digit's width, as a share of the font size. */
const DIGIT = 0.62;

/** The array, wrapped into rows: values, the cost table under them, and the indices. */
export class ArrayPicture implements Picture {
  readonly width: number;
  readonly height: number;
  readonly backdrop = svg("g");
  readonly art = svg("g");
  readonly labels = svg("g", { class: "pl-array-labels" });
  private readonly bands = svg("g");
  private readonly size: typeof ROOMY;
  private readonly columns: number;
  private readonly pitch: { x: number; y: number };
  private readonly costs: [SVGRectElement, SVGTextElement][] = [];
  private readonly stripes = new Map<number, SVGPathElement>();
  private readonly groups: Group[];
  private drawnBands = "";

  constructor(
    private readonly numbers: Numbers,
    room: Room,
  ) {
    const { values } = numbers;
    const across = room.width - GUTTER - MARGIN;
    const digits = Math.max(...values.map((value) => String(value).length));
    const plan = (size: typeof ROOMY) => {
      const narrowest = Math.max(size.narrowest, digits * size.font * DIGIT + 10);
      const rows = Math.ceil(values.length / Math.max(1, Math.floor(across / narrowest)));
      const columns = Math.ceil(values.length / rows);
      const body = size.value + size.cost + size.index;
      const spare = (room.height - 2 * MARGIN) / rows - body;
      const arcs = Math.max(size.arcs, Math.min(spare, rows === 1 ? 130 : 64));
      return { size: { ...size, arcs }, rows, columns, y: arcs + body, fits: spare >= size.arcs };
    };
    const { size, rows, columns, y } = plan(ROOMY).fits ? plan(ROOMY) : plan(DENSE);
    const x = Math.min(across / columns, Math.max(WIDEST, digits * size.font * DIGIT + 24));
    this.size = size;
    this.columns = columns;
    this.pitch = { x, y };
    this.width = Math.floor(GUTTER + columns * x + MARGIN);
    this.height = Math.floor(rows * y + 2 * MARGIN);
    this.groups = numbers.puzzle === "value-jumps" ? groupsOf(values) : [];
    this.backdrop.append(this.bands);
    for (const [index, value] of values.entries()) this.label(index, value);
    for (const group of this.groups) this.drawStripes(group);
  }

  box(index: number): Box {
    const gap = this.size.value > DENSE.value ? 3 : 1.5;
    return {
      x: GUTTER + (index % this.columns) * this.pitch.x + gap,
      y: MARGIN + Math.floor(index / this.columns) * this.pitch.y + this.size.arcs,
      width: this.pitch.x - 2 * gap,
      height: this.size.value,
    };
  }

  anchor(index: number): Point {
    const box = this.box(index);
    return { x: centreOf(box).x, y: box.y };
  }

  curves(move: Move): Curve[] {
    const [from, to] = [this.anchor(move.from), this.anchor(move.to)];
    const span = to.x - from.x;
    // A cubic rises three quarters of the way to its control points.
    const lift = Math.min(this.size.arcs * 1.25, 16 + Math.abs(span) * 0.34);
    const lean = from.y === to.y ? span * 0.18 : 0;
    const leave = { x: from.x + lean, y: from.y + (to.y > from.y ? 0 : -lift) };
    const arrive = { x: to.x - lean, y: to.y - (from.y === to.y ? lift : this.size.arcs * 1.5) };
    return [[from, leave, arrive, { x: to.x, y: to.y - 1 }]];
  }

  show(frame: Frame): void {
    const { step } = frame;
    const changed = step.kind === "lower" ? step.at : undefined;
    for (const [index, [cell, text]] of this.costs.entries()) {
      const cost = frame.cost[index];
      setText(text, String(cost ?? "∞"));
      setAttributes(text, { "data-unknown": cost === undefined });
      setAttributes(cell, { "data-changed": index === changed });
    }
    for (const [index, stripe] of this.stripes) {
      setAttributes(stripe, { "data-dropped": frame.dropped.has(this.numbers.values[index] ?? 0) });
    }
    this.showBands(frame);
  }

  /** Marks where the current index may jump: its reach, or the rest of its group. */
  private showBands({ current, finished, window, dropped, step }: Frame): void {
    const { puzzle, values } = this.numbers;
    const here = values[current] ?? 0;
    let spans: [number, number][] = [];
    if (puzzle === "range-jumps") {
      if (!finished) spans = [[current + 1, Math.min(current + here, values.length - 1)]];
    } else if (step.kind === "drop" || !(finished || dropped.has(here))) {
      const marked = step.kind === "drop" ? step.value : here;
      const group = this.groups.find(({ value }) => value === marked);
      spans = group?.members.map((member) => [member, member]) ?? [];
    }
    const key = JSON.stringify([spans, window]);
    if (key === this.drawnBands) return;
    this.drawnBands = key;
    const bands = spans
      .flatMap((span) => this.rowsOf(...span))
      .map((box) => svg("rect", { class: "pl-band", ...inset(box, -1.5), rx: 7 }));
    const brackets = (window ? this.rowsOf(...window) : []).map(({ x, y, width, height }) =>
      svg("path", { class: "pl-window", d: `M${x} ${y + height - 3}v7h${width}v-7` }),
    );
    this.bands.replaceChildren(...bands, ...brackets);
  }

  /** The whole columns from one index to another, as one box for each row they touch. */
  private rowsOf(first: number, last: number): Box[] {
    const boxes: Box[] = [];
    for (let start = first; start <= last; ) {
      const end = Math.min(last, start - (start % this.columns) + this.columns - 1);
      const [left, right] = [this.box(start), this.box(end)];
      const height = this.pitch.y - this.size.arcs + 1;
      boxes.push({ x: left.x, y: left.y - 1, width: right.x + right.width - left.x, height });
      start = end + 1;
    }
    return boxes;
  }

  private label(index: number, value: number): void {
    const { size } = this;
    const box = this.box(index);
    const cost = { ...box, y: box.y + size.value + 2, height: size.cost - 2 };
    const rows = [centreOf(box).y, centreOf(cost).y, cost.y + cost.height + size.index / 2];
    const text = (name: string, row: number, fontSize: number, words: string, x: number) =>
      this.labels.appendChild(
        svg("text", { class: name, x, y: rows[row], "font-size": fontSize }, words),
      );
    const { x } = centreOf(box);
    const cell = this.art.appendChild(svg("rect", { class: "pl-cost-cell", ...cost, rx: 4 }));
    text("pl-value", 0, size.font, String(value), x);
    this.costs.push([cell, text("pl-cost", 1, size.small + 1.5, "", x)]);
    text("pl-number", 2, size.small, String(index), x);
    if (index % this.columns !== 0) return;
    const first = this.numbers.puzzle === "range-jumps" ? "reach" : "value";
    for (const [row, name] of [first, "cost", "index"].entries()) {
      text("pl-row-name", row, Math.min(size.small, 11), name, GUTTER - 5);
    }
  }

  private drawStripes(group: Group): void {
    for (const member of group.members) {
      const { x, y, width, height } = this.box(member);
      const [pad, rise, thickness] = height > DENSE.value ? [9, 7, 4] : [6, 3.5, 2.5];
      const d = `M${x + pad} ${y + height - rise}h${width - 2 * pad}`;
      const stripe = svg("path", { class: "pl-stripe", "stroke-width": thickness, d });
      this.stripes.set(member, this.art.appendChild(colourAs(group, stripe)));
    }
  }
}
