import { DIGIT } from "./geometry";
import type { Room } from "./picture";

/** Heights of the parts of one row, and the sizes of their text. */
const ROOMY = { arcs: 46, value: 48, cost: 28, index: 20, font: 17, small: 12, narrowest: 46 };
const SLIM = { arcs: 46, value: 38, cost: 24, index: 17, font: 13.5, small: 10.5, narrowest: 23 };
const DENSE = { arcs: 17, value: 24, cost: 16, index: 13, font: 12, small: 9.5, narrowest: 28 };
const SIZES = { roomy: ROOMY, slim: SLIM, dense: DENSE };
export const MARGIN = 8;
const GUTTER = 42;
const WIDEST = 76;

export interface ArrayLayout extends Omit<typeof ROOMY, "narrowest"> {
  /** `bare` cells show a cost and nothing else. */
  detail: keyof typeof SIZES | "bare";
  left: number;
  rows: number;
  columns: number;
  /** From one cell to the next, and from one row to the next. */
  pitch: { x: number; y: number };
}

/** The most generous layout that fits the room; failing that, one that scrolls or is bare. */
export function layOut(values: number[], room: Room): ArrayLayout {
  const fits = ({ rows, pitch }: ArrayLayout): boolean =>
    Math.floor(rows * pitch.y) + 2 * MARGIN <= room.height;
  const roomy = labelled(values, room, "roomy");
  const slim = labelled(values, room, "slim");
  // Arcs read best over a single row.
  if (roomy.rows > 1 && slim.rows === 1) return slim;
  if (fits(roomy)) return roomy;
  const dense = labelled(values, room, "dense");
  return room.squeeze && !fits(dense) ? bare(values.length, room) : dense;
}

function labelled(values: number[], room: Room, detail: keyof typeof SIZES): ArrayLayout {
  const size = SIZES[detail];
  const across = room.width - GUTTER - MARGIN;
  const text = Math.max(...values.map((value) => String(value).length)) * size.font * DIGIT;
  const padding = detail === "slim" ? 7 : 10;
  const most = Math.max(1, Math.floor(across / Math.max(size.narrowest, text + padding)));
  const rows = Math.ceil(values.length / most);
  const columns = Math.ceil(values.length / rows);
  const body = size.value + size.cost + size.index;
  const spare = (room.height - 2 * MARGIN) / rows - body;
  const x = Math.min(across / columns, Math.max(WIDEST, text + 24));
  const tallest = rows === 1 ? Math.min(190, 30 + columns * x * 0.2) : 64;
  const arcs = Math.max(size.arcs, Math.min(spare, tallest));
  return { ...size, arcs, detail, left: GUTTER, rows, columns, pitch: { x, y: arcs + body } };
}

function bare(length: number, room: Room): ArrayLayout {
  const [across, down] = [room.width - 2 * MARGIN, room.height - 2 * MARGIN];
  const columns = Math.ceil(Math.sqrt((length * across * 1.3) / down));
  const rows = Math.ceil(length / columns);
  const pitch = { x: across / columns, y: down / rows };
  const [arcs, value] = [pitch.y * 0.3, pitch.y * 0.7];
  const font = Math.min(12, value * 0.6);
  const heights = { arcs, value, cost: 0, index: 0 };
  return { ...heights, font, small: font, detail: "bare", left: MARGIN, rows, columns, pitch };
}
