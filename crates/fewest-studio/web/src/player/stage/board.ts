import { setAttributes, setText, svg } from "../elements";
import type { Frame } from "../replay";
import { type Board, landing, type Move } from "../scene";
import { columnsOf, placeOf } from "../track";
import { ladder, loop, snake, thinArrow } from "./chute-art";
import { type Box, bow, type Curve, centreOf, distance, inset, type Point } from "./geometry";
import type { Picture, Room } from "./picture";

const MARGIN = 6;
const SMALLEST = { width: 40, height: 26 };
const LARGEST = 132;
/** Past this many, ladders and snakes would hide the board. */
const MOST_DRAWN_IN_FULL = 24;

/** The board: numbered tiles that wind upward, with their chutes and costs. */
export class BoardPicture implements Picture {
  readonly width: number;
  readonly height: number;
  readonly backdrop = svg("g");
  readonly art = svg("g", { class: "pl-chutes" });
  readonly labels = svg("g", { class: "pl-tile-labels" });
  private readonly columns: number;
  private readonly rows: number;
  private readonly tile: { width: number; height: number };
  private readonly unit: number;
  private readonly costs: SVGTextElement[] = [];
  private readonly chutes = new Map<number, SVGGElement>();
  private lit: SVGGElement | undefined;

  constructor(
    private readonly board: Board,
    room: Room,
  ) {
    this.columns = columnsOf(board);
    this.rows = Math.ceil(board.tiles / this.columns);
    const allRows = this.rows + (board.start === 0 ? 1 : 0);
    const across = (room.width - 2 * MARGIN) / this.columns;
    const down = Math.min((room.height - 2 * MARGIN) / allRows, across, LARGEST);
    // A few pixels under the smallest width are better than a scroll bar.
    const least = room.squeeze ? { width: 4, height: 4 } : SMALLEST;
    const height = Math.floor(Math.max(down, least.height));
    const ideal = Math.min(across, Math.max(height * 1.25, 52));
    const width = Math.floor(ideal < least.width - 7 ? least.width : ideal);
    this.tile = { width, height };
    this.unit = Math.sqrt(width * height);
    this.width = this.columns * width + 2 * MARGIN;
    this.height = allRows * height + 2 * MARGIN;
    const ends = new Map(board.chutes);
    for (let tile = board.start; tile <= board.tiles; tile++) this.label(tile, ends.get(tile));
    for (const [foot, end] of board.chutes) this.drawChute(foot, end);
  }

  box(tile: number): Box {
    const [row, column] = placeOf(tile, this.columns);
    const { width, height } = this.tile;
    const corner = { x: MARGIN + column * width, y: MARGIN + (this.rows - 1 - row) * height };
    return inset({ ...corner, width, height }, height > 48 ? 2 : 1);
  }

  anchor(tile: number): Point {
    return centreOf(this.box(tile));
  }

  curves(move: Move): Curve[] {
    const [from, landed] = [this.anchor(move.from), this.anchor(landing(move))];
    const lift = Math.min(distance(from, landed) * 0.25, this.tile.height * 0.55);
    const roll = bow(from, landed, landed.x >= from.x ? lift : -lift);
    return landing(move) === move.to ? [roll] : [roll, bow(landed, this.anchor(move.to), 0)];
  }

  show(frame: Frame): void {
    for (let tile = this.board.start; tile <= this.board.tiles; tile++) {
      const label = this.costs[tile];
      if (label) setText(label, String(frame.cost[tile] ?? ""));
    }
    const taken = "move" in frame.step ? this.chutes.get(landing(frame.step.move)) : undefined;
    if (taken === this.lit) return;
    if (this.lit) setAttributes(this.lit, { "data-lit": false });
    if (taken) setAttributes(taken, { "data-lit": true });
    this.lit = taken;
  }

  private label(tile: number, end: number | undefined): void {
    const { x, y, width, height } = this.box(tile);
    const roomy = height >= 40;
    const pad = roomy ? Math.min(8, height * 0.1) : 2.5;
    const size = roomy ? Math.min(15, height * 0.21 + 1) : 9.5;
    const text = (name: string, at: Point, fontSize: number, words = ""): SVGTextElement =>
      this.labels.appendChild(svg("text", { class: name, ...at, "font-size": fontSize }, words));
    if (width < 28 || height < 20) {
      const fitted = Math.min(11, height * 0.68);
      this.costs[tile] = text("pl-cost pl-centred", this.anchor(tile), fitted);
      return;
    }
    text("pl-number", { x: x + pad, y: y + pad + size * 0.8 }, size, String(tile));
    const costSize = roomy ? size * 1.3 : 11.5;
    const costY = roomy ? y + pad + costSize * 0.76 : y + height - pad;
    this.costs[tile] = text("pl-cost", { x: x + width - pad, y: costY }, costSize);
    const bottom = { x: x + pad, y: y + height - pad };
    if (end !== undefined) {
      const [way, arrow] = end > tile ? ["up", "↑"] : ["down", end < tile ? "↓" : "="];
      text(`pl-leads pl-${way}`, bottom, roomy ? size * 0.92 : 9, `${arrow}${end}`);
    } else if (tile === this.board.tiles || tile === this.board.start) {
      text(
        "pl-end",
        bottom,
        roomy ? size * 0.85 : 8.5,
        tile === this.board.tiles ? "goal" : "start",
      );
    }
  }

  private drawChute(foot: number, end: number): void {
    const crowded = this.board.chutes.length > MOST_DRAWN_IN_FULL || this.unit < 26;
    const draw = crowded ? thinArrow : end > foot ? ladder : snake;
    const [from, to] = [this.anchor(foot), this.anchor(end)];
    const unit = Math.min(this.unit, 84);
    const parts = end === foot ? loop(from, unit) : draw(from, to, unit);
    const chute = svg("g", { class: `pl-chute pl-${end > foot ? "up" : "down"}` }, ...parts);
    // The more there are, the fainter each is, so that the ink on the board stays about level.
    const faintness = Math.max(0.07, Math.min(0.4, 9 / this.board.chutes.length));
    if (crowded) this.art.style.setProperty("--ink", String(faintness));
    this.chutes.set(foot, this.art.appendChild(chute));
  }
}
