import type { Move } from "../../generated";
import { setAttributes, setText, svg } from "../elements";
import { colourAs, type Group, groupsOf, joins } from "../groups";
import type { Frame } from "../replay";
import type { Numbers } from "../scene";
import { type ArrayLayout, layOut, MARGIN } from "./array-layout";
import { arc, type Box, type Curve, centreOf, descent, inset, type Point } from "./geometry";
import type { Picture, Room } from "./picture";

/** The array, wrapped into rows: values, the cost table under them, and the indices. */
export class ArrayPicture implements Picture {
  readonly width: number;
  readonly height: number;
  readonly backdrop = svg("g");
  readonly art = svg("g");
  readonly labels = svg("g", { class: "pl-array-labels" });
  readonly marks = svg("g", { class: "pl-array-labels" });
  readonly faces = new Map<number, SVGElement>();
  private readonly bands = svg("g");
  private readonly layout: ArrayLayout;
  /** The span, in pixels, of the jump that flies highest. */
  private readonly longest: number;
  private readonly costs: [SVGRectElement | undefined, SVGTextElement][] = [];
  private readonly stripes = new Map<number, SVGPathElement>();
  private readonly groups: Group[];
  private drawnBands = "";

  constructor(
    private readonly numbers: Numbers,
    room: Room,
  ) {
    const { values } = numbers;
    this.layout = layOut(values, room);
    const { left, columns, rows, pitch } = this.layout;
    this.width = Math.floor(left + columns * pitch.x + MARGIN);
    this.height = Math.floor(rows * pitch.y + 2 * MARGIN);
    const reach = numbers.puzzle === "range-jumps" ? Math.max(5, ...values) : columns;
    this.longest = Math.min(reach, columns) * pitch.x;
    this.groups = numbers.puzzle === "value-jumps" ? groupsOf(numbers) : [];
    this.backdrop.append(this.bands);
    for (const [index, value] of values.entries()) this.label(index, value);
    for (const group of this.groups) this.drawStripes(group);
  }

  box(index: number): Box {
    const { detail, left, columns, pitch, arcs, value } = this.layout;
    const gap = detail === "roomy" ? 3 : 1.5;
    return {
      x: left + (index % columns) * pitch.x + gap,
      y: MARGIN + Math.floor(index / columns) * pitch.y + arcs,
      width: pitch.x - 2 * gap,
      height: value,
    };
  }

  anchor(index: number): Point {
    const box = this.box(index);
    return { x: centreOf(box).x, y: box.y };
  }

  curves(move: Move): Curve[] {
    const [from, to] = [this.anchor(move.from), this.anchor(move.to)];
    const { arcs, pitch } = this.layout;
    if (from.y === to.y) return [arc(from, to, arcs, this.longest)];
    const [upper, lower] = from.y < to.y ? [from, to] : [to, from];
    return [descent({ x: upper.x, y: upper.y + pitch.y - arcs }, lower, arcs, from.y > to.y)];
  }

  show(frame: Frame): void {
    const { step } = frame;
    const changed = step.kind === "lower" ? step.at : undefined;
    for (const [index, [cell, text]] of this.costs.entries()) {
      const cost = frame.cost[index];
      setText(text, String(cost ?? (cell ? "∞" : "")));
      setAttributes(text, { "data-unknown": cost === undefined });
      if (cell) setAttributes(cell, { "data-changed": index === changed });
    }
    for (const [index, stripe] of this.stripes) {
      setAttributes(stripe, { "data-dropped": frame.dropped.has(this.numbers.values[index] ?? 0) });
    }
    this.showBands(frame);
  }

  /** Marks where the current index may jump: its reach, or the groups that its value leads to. */
  private showBands({ current, finished, window, dropped, step }: Frame): void {
    const { puzzle, values } = this.numbers;
    const here = values[current] ?? 0;
    let spans: [number, number][] = [];
    if (puzzle === "range-jumps") {
      if (!finished) spans = [[current + 1, Math.min(current + here, values.length - 1)]];
    } else if (!finished) {
      const isMarked = ({ value }: Group): boolean =>
        step.kind === "drop"
          ? value === step.value
          : joins(this.numbers, here, value) && !dropped.has(value);
      const members = this.groups.filter(isMarked).flatMap((group) => group.members);
      // A value of its own is no jump.
      const others = members.filter((member) => member !== current || step.kind === "drop");
      spans = others.map((member) => [member, member]);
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
    const { columns, pitch, arcs } = this.layout;
    const boxes: Box[] = [];
    for (let start = first; start <= last; ) {
      const end = Math.min(last, start - (start % columns) + columns - 1);
      const [left, right] = [this.box(start), this.box(end)];
      const height = pitch.y - arcs + 2;
      boxes.push({ x: left.x, y: left.y - 1, width: right.x + right.width - left.x, height });
      start = end + 1;
    }
    return boxes;
  }

  private label(index: number, value: number): void {
    const size = this.layout;
    const box = this.box(index);
    const cost = { ...box, y: box.y + size.value + 2, height: size.cost - 2 };
    const rows = [centreOf(box).y, centreOf(cost).y, cost.y + cost.height + size.index / 2];
    const text = (name: string, row: number, fontSize: number, words: string, x: number) =>
      (name === "pl-cost" ? this.marks : this.labels).appendChild(
        svg("text", { class: name, x, y: rows[row], "font-size": fontSize }, words),
      );
    const { x } = centreOf(box);
    if (size.detail === "bare") {
      this.costs.push([undefined, text("pl-cost", 0, size.font, "", x)]);
      return;
    }
    const cell = this.art.appendChild(svg("rect", { class: "pl-cost-cell", ...cost, rx: 4 }));
    this.faces.set(index, text("pl-value pl-face", 0, size.font, String(value), x));
    this.costs.push([cell, text("pl-cost", 1, size.small + 1.5, "", x)]);
    text("pl-number", 2, size.small, String(index), x);
    if (index % size.columns !== 0) return;
    const first = this.numbers.puzzle === "range-jumps" ? "reach" : "value";
    for (const [row, name] of [first, "cost", "index"].entries()) {
      text("pl-row-name", row, Math.min(size.small, 11), name, size.left - 5);
    }
  }

  private drawStripes(group: Group): void {
    for (const member of group.members) {
      const { x, y, width, height } = this.box(member);
      const [pad, rise, thickness] = this.layout.detail === "roomy" ? [9, 7, 4] : [5, 3, 2.5];
      const d = `M${x + pad} ${y + height - rise}h${width - 2 * pad}`;
      const stripe = svg("path", { class: "pl-stripe", "stroke-width": thickness, d });
      this.stripes.set(member, this.art.appendChild(colourAs(group, stripe)));
    }
  }
}
