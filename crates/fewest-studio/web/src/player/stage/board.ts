import type { Move } from "../../generated";
import { setAttributes, setText, svg } from "../elements";
import type { Frame } from "../replay";
import { type Board, landing } from "../scene";
import { columnsOf, placeOf } from "../track";
import { ladder, loop, snake, thinArrow } from "./chute-art";
import { dieFace } from "./die";
import {
  type Box,
  bow,
  type Curve,
  centreOf,
  distance,
  inset,
  linePath,
  type Point,
  pointOn,
} from "./geometry";
import type { Picture, Room } from "./picture";

const MARGIN = 6;
const SMALLEST = { width: 40, height: 24 };
const TALLEST = 108;
/** From this height a tile has room for a badge, a ladder and a die. */
const ROOMY = 42;
/** Past this many, ladders and snakes would hide the board. */
const MOST_DRAWN_IN_FULL = 24;

function tileSize(columns: number, rows: number, room: Room): { width: number; height: number } {
  const across = (room.width - 2 * MARGIN) / columns;
  const down = Math.min((room.height - 2 * MARGIN) / rows, across, TALLEST);
  const least = room.squeeze ? { width: 4, height: 4 } : SMALLEST;
  const height = Math.floor(Math.max(down, least.height));
  const ideal = Math.min(across, Math.max(height * 1.4, 52));
  // A few pixels under the smallest width are better than a scroll bar.
  return { width: Math.floor(ideal < least.width - 7 ? least.width : ideal), height };
}

/** The board: numbered tiles that wind upward, with their chutes and costs. */
export class BoardPicture implements Picture {
  readonly width: number;
  readonly height: number;
  readonly backdrop = svg("g");
  readonly art = svg("g");
  readonly labels = svg("g", { class: "pl-tile-labels" });
  readonly marks = svg("g");
  readonly faces = new Map<number, SVGElement>();
  private readonly die = svg("g", { class: "pl-die" });
  private readonly columns: number;
  private readonly rows: number;
  private readonly tile: { width: number; height: number };
  private readonly roomy: boolean;
  private readonly costs = new Map<number, { badge: SVGGElement; text: SVGTextElement }>();
  private readonly chutes = new Map<number, SVGGElement>();
  private readonly shownCosts: (number | undefined)[] = [];
  private lit: SVGGElement | undefined;

  constructor(
    private readonly board: Board,
    room: Room,
  ) {
    this.columns = columnsOf(board);
    this.rows = Math.ceil(board.tiles / this.columns);
    const allRows = this.rows + (board.start === 0 ? 1 : 0);
    this.tile = tileSize(this.columns, allRows, room);
    this.roomy = this.tile.height >= ROOMY;
    this.width = this.columns * this.tile.width + 2 * MARGIN;
    this.height = allRows * this.tile.height + 2 * MARGIN;

    const ends = new Map(board.chutes);
    const tiles = Array.from({ length: board.tiles + 1 }, (_, tile) => tile).slice(board.start);
    for (const tile of tiles) this.label(tile, ends.get(tile));
    for (const [foot, end] of board.chutes) this.drawChute(foot, end);
    this.marks.append(this.die);
    // It shows in the gaps between tiles, and so tells which way each row runs.
    const track = linePath(...tiles.map((tile) => this.anchor(tile)));
    const thickness = this.tile.height * 0.2;
    this.backdrop.append(svg("path", { class: "pl-track", d: track, "stroke-width": thickness }));
  }

  box(tile: number): Box {
    const [row, column] = placeOf(tile, this.columns);
    const { width, height } = this.tile;
    const corner = { x: MARGIN + column * width, y: MARGIN + (this.rows - 1 - row) * height };
    return inset({ ...corner, width, height }, height > 64 ? 3 : this.roomy ? 2 : 1);
  }

  anchor(tile: number): Point {
    return centreOf(this.box(tile));
  }

  curves(move: Move): Curve[] {
    const [from, landed] = [this.anchor(move.from), this.anchor(landing(move))];
    const lift = Math.min(distance(from, landed) * 0.1, this.tile.height * 0.24);
    const roll = bow(from, landed, landed.x >= from.x ? lift : -lift);
    return landing(move) === move.to ? [roll] : [roll, bow(landed, this.anchor(move.to), 0)];
  }

  show(frame: Frame): void {
    for (const [tile, { badge, text }] of this.costs) {
      const cost = frame.cost[tile];
      if (cost === this.shownCosts[tile]) continue;
      this.shownCosts[tile] = cost;
      setText(text, String(cost ?? ""));
      setAttributes(badge, { display: cost === undefined && "none" });
    }
    const move = "move" in frame.step ? frame.step.move : undefined;
    const [arc] = move && this.roomy ? this.curves(move) : [];
    const size = Math.min(26, this.tile.height * 0.36);
    this.die.replaceChildren(...(arc ? dieFace(move?.roll ?? 0, pointOn(arc, 0.5), size) : []));
    const taken = move && this.chutes.get(landing(move));
    if (taken === this.lit) return;
    if (this.lit) setAttributes(this.lit, { "data-lit": false });
    if (taken) setAttributes(taken, { "data-lit": true });
    this.lit = taken;
  }

  private label(tile: number, end: number | undefined): void {
    const box = this.box(tile);
    const { x, y, width, height } = box;
    const pad = this.roomy ? Math.min(8, height * 0.09) : 2.5;
    const size = this.roomy ? Math.min(15, height * 0.2 + 2) : 9.5;
    if (width < 28 || height < 20) {
      this.labelCost(tile, centreOf(box), Math.min(11, height * 0.68));
      return;
    }
    const face = this.labels.appendChild(svg("g", { class: this.roomy && "pl-face" }));
    if (this.roomy) this.faces.set(tile, face);
    const write = (name: string, baseline: number, scale: number, words: string): void => {
      const place = { x: x + pad, y: baseline, "font-size": size * scale };
      face.append(svg("text", { class: name, ...place }, words));
    };
    write("pl-number", y + pad + size * 0.8, 1, String(tile));
    const bottom = y + height - pad;
    if (end !== undefined) {
      const [way, arrow] = end > tile ? ["up", "↑"] : ["down", end < tile ? "↓" : "="];
      write(`pl-leads pl-${way}`, bottom, 0.92, `${arrow}${end}`);
    } else if (tile === this.board.tiles || tile === this.board.start) {
      write("pl-end", bottom, 0.85, tile === this.board.tiles ? "goal" : "start");
    }
    const inward = this.roomy ? size * 0.72 + pad * 0.7 : 7.5;
    const shared = end !== undefined || tile === this.board.tiles || tile === this.board.start;
    // A narrow tile cannot hold both its cost and a label along the bottom.
    const middle = shared && width < (this.roomy ? 56 : 42) ? y + inward : y + height - inward;
    const corner = { x: x + width - inward - (this.roomy ? 0 : 1), y: middle };
    this.labelCost(tile, corner, this.roomy ? size * 0.92 : 11.5);
  }

  private labelCost(tile: number, { x, y }: Point, size: number): void {
    const text = svg("text", { class: "pl-cost pl-centred", x, y, "font-size": size });
    const disc = this.roomy ? [svg("circle", { cx: x, cy: y, r: size * 0.84 })] : [];
    const badge = svg("g", { class: this.roomy && "pl-badge", display: "none" }, ...disc, text);
    this.costs.set(tile, { badge: this.marks.appendChild(badge), text });
  }

  private drawChute(foot: number, end: number): void {
    const unit = Math.min(Math.sqrt(this.tile.width * this.tile.height), 84);
    const crowded = this.board.chutes.length > MOST_DRAWN_IN_FULL || unit < 26;
    const draw = crowded ? thinArrow : end > foot ? ladder : snake;
    const [from, to] = [this.anchor(foot), this.anchor(end)];
    const parts = end === foot ? loop(from, unit) : draw(from, to, unit);
    const chute = svg("g", { class: `pl-chute pl-${end > foot ? "up" : "down"}` }, ...parts);
    // The more there are, the fainter each is, so that the ink on the board stays about level.
    const ink = Math.max(0.06, Math.min(crowded ? 0.4 : 0.7, 9 / this.board.chutes.length));
    this.art.style.setProperty("--ink", String(ink));
    this.chutes.set(foot, this.art.appendChild(chute));
  }
}
