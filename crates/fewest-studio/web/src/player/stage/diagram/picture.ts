import type { Band, Diagram, Move, Role } from "../../../generated";
import { setAttributes, setText, svg } from "../../elements";
import type { Frame } from "../../replay";
import {
  arc,
  type Box,
  type Curve,
  centreOf,
  curvePath,
  descent,
  inset,
  linePath,
  type Point,
} from "../geometry";
import type { Picture, Room } from "../picture";
import { drawFace, fontFor, label, roomForNote } from "./faces";
import { type Layout, layOut, type Slot } from "./layout";

/** A flag on a goal's corner, or a stroke through a blocked state. The legend draws them too. */
export function markOf(role: Role, box: Box): SVGElement | "" {
  const { x, y, width, height } = inset(box, Math.min(4, box.width / 8));
  if (role === "goal") {
    return svg("path", { class: "pl-goal", d: `M${x} ${box.y}v-12l8 3l-8 3` });
  }
  const d = linePath({ x, y: y + height }, { x: x + width, y });
  return role === "blocked" ? svg("path", { class: "pl-barred", d }) : "";
}

/** An exercise's own states, in levels or along a line. */
export class DiagramPicture implements Picture {
  readonly width: number;
  readonly height: number;
  readonly backdrop = svg("g");
  readonly art = svg("g");
  readonly labels = svg("g");
  readonly marks = svg("g");
  readonly faces = new Map<number, SVGElement>();
  private readonly layout: Layout;
  private readonly notes: SVGTextElement[] = [];
  private readonly noteCells: SVGRectElement[] = [];
  private readonly titles: [Band, SVGElement][] = [];
  private readonly gradual: Set<number>;
  /** The span, in pixels, of the jump that flies highest. */
  private readonly longest: number;

  constructor(
    private readonly diagram: Diagram,
    room: Room,
  ) {
    this.layout = layOut(diagram, room);
    this.width = this.layout.width;
    this.height = this.layout.height;
    this.longest = this.width * 0.6;
    this.gradual = new Set(diagram.bands.flatMap((band) => (band.isGradual ? band.cells : [])));
    const ties = diagram.ties.map(([from, to]) => this.tiePath(from, to));
    this.backdrop.append(svg("path", { class: "pl-tie", d: ties.join("") }));
    this.drawMargins();
    for (const [position, { face, role }] of diagram.cells.entries()) {
      const { box, note } = this.slot(position);
      const parts = [...drawFace(face, box), markOf(role, box)];
      this.faces.set(position, this.labels.appendChild(svg("g", {}, ...parts)));
      const { x, y } = centreOf(note ?? roomForNote(face, box));
      this.notes[position] = this.marks.appendChild(label("", x, y, 13, "pl-cost"));
      if (!note) continue;
      const cell = svg("rect", { class: "pl-cost-cell", ...note, rx: 4 });
      this.noteCells[position] = this.art.appendChild(cell);
    }
  }

  box(position: number): Box {
    return this.slot(position).box;
  }

  anchor(position: number): Point {
    const box = this.box(position);
    return { x: centreOf(box).x, y: box.y };
  }

  curves(move: Move): Curve[] {
    const [from, to] = [this.anchor(move.from), this.anchor(move.to)];
    const { headroom } = this.layout;
    if (from.y === to.y) {
      return [arc(from, to, headroom, this.longest, !this.isTied)];
    }
    const [upper, lower] = from.y < to.y ? [move.from, move.to] : [move.to, move.from];
    const [foot, top] = [{ ...this.anchor(upper), y: this.slot(upper).foot }, this.anchor(lower)];
    // Between a line's rows, moves go both ways, and would otherwise share their ends.
    if (this.diagram.arrangement.kind === "line" && !this.isTied && from.y > to.y) {
      const aside = Math.sign(foot.x - top.x) * this.box(upper).width * 0.3;
      [foot.x, top.x] = [foot.x - aside, top.x + aside];
    }
    return [descent(foot, top, Math.min(headroom, top.y - foot.y) * 0.75, from.y > to.y)];
  }

  stateOf(position: number, { met }: Frame): string | undefined {
    if (this.gradual.has(position) && !met.has(position)) return "hidden";
    return this.diagram.cells[position]?.role === "blocked" ? "blocked" : undefined;
  }

  show(frame: Frame): void {
    const isHidden = (position: number) => this.stateOf(position, frame) === "hidden";
    for (const [position, text] of this.notes.entries()) {
      const words = frame.notes.get(position) ?? "";
      if (words !== text.textContent) {
        setText(text, words);
        const { box, note } = this.slot(position);
        setAttributes(text, { "font-size": fontFor(words, box.width, note ? 14 : 17) });
      }
      const cell = this.noteCells[position];
      const state = { "data-state": isHidden(position) && "hidden" };
      if (cell) setAttributes(cell, { ...state, "data-changed": frame.step.note?.at === position });
    }
    for (const [band, title] of this.titles) {
      setAttributes(title, { "data-state": band.cells.every(isHidden) && "hidden" });
    }
  }

  /** A move along a tie has to lie on it, whichever way it goes. */
  private get isTied(): boolean {
    return this.diagram.ties.length > 0;
  }

  private slot(position: number): Slot {
    const slot = this.layout.slots[position];
    if (!slot) throw new Error(`the diagram has no cell ${position}`);
    return slot;
  }

  /** Over neighbours on one level, an arc would run into the arrows that come down to them. */
  private tiePath(from: number, to: number): string {
    const [left, right] = [this.box(from), this.box(to)];
    const isBeside = to === from + 1 && left.y === right.y;
    return isBeside && this.diagram.arrangement.kind === "levels"
      ? linePath(centreOf(left), centreOf(right))
      : this.curves({ from, to }).map(curvePath).join("");
  }

  private drawMargins(): void {
    const { titles, axes, font } = this.layout;
    for (const { words, x, y, band } of titles) {
      const title = this.labels.appendChild(label(words, x, y, font, "pl-row-name"));
      if (band) this.titles.push([band, title]);
    }
    for (const { y, ticks } of axes) {
      const [first = 0, second = Number.POSITIVE_INFINITY] = ticks.map(([x]) => x);
      const rule = `M${first} ${y}H${ticks.at(-1)?.[0]}`;
      const d = rule + ticks.map(([x]) => `M${x} ${y - 2}v6`).join("");
      this.backdrop.append(svg("path", { class: "pl-axis", d }));
      const size = fontFor(String(ticks.at(-1)?.[1]), second - first, font);
      for (const [x, tick] of ticks) {
        this.labels.append(label(String(tick), x, y + 13, size, "pl-number"));
      }
    }
  }
}
