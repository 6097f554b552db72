// Where a diagram's cells and titles go, in the room that there is.

import type { Band, Diagram } from "../../../generated";
import { type Box, DIGIT, type Point } from "../geometry";
import type { Room } from "../picture";
import { LETTER, type Size, sizeOf } from "./faces";

export interface Slot {
  box: Box;
  /** Where its note goes, unless that is in the box. */
  note: Box | undefined;
  /** The height at which an arrow to a lower row leaves. */
  foot: number;
}

/** Words in the margin, which end at `x`. */
export interface Title extends Point {
  words: string;
  band: Band | undefined;
}

export interface Layout extends Size {
  slots: Slot[];
  titles: Title[];
  /** Each row of a line has an axis, with the middle of every column on it. */
  axes: { y: number; ticks: [x: number, tick: number][] }[];
  /** The free height over a row. */
  headroom: number;
  /** The size of the titles and ticks. */
  font: number;
}

const MARGIN = 8;
const NARROW = 480;
const AXIS = 24;
/** Shares of the faces' full size, in the order of preference. */
const SCALES = Array.from({ length: 13 }, (_, nth) => (20 - nth) / 20);
/** Faces shrink so far to spare a scroll bar, and further only to keep a level on one row. */
const LEAST_FOR_HEIGHT = 0.7;
/** Below this, a text would be too small to read. */
const LEAST_FOR_TEXT = 0.75;

function clamp(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

function largest({ cells }: Diagram, band: Band): Size {
  const sizes = band.cells.flatMap((at) => (cells[at] ? [sizeOf(cells[at].face)] : []));
  const most = (side: keyof Size): number => Math.max(...sizes.map((size) => size[side]));
  return { width: most("width"), height: most("height") };
}

function blank(diagram: Diagram, room: Room, names: string[]): Layout & { left: number } {
  const font = room.width < NARROW ? 10 : 12;
  const words = diagram.bands.flatMap(({ title, remark, notes }) => [title, remark, notes]);
  const longest = Math.max(...[...words, ...names].map((it) => it?.length ?? 0));
  const left = Math.ceil(longest * font * LETTER) + (room.width < NARROW ? 6 : 14);
  return { width: 0, height: 0, slots: [], titles: [], axes: [], headroom: 0, font, left };
}

/** Places one row of a band, with its titles, and gives the height at which the row ends. */
function place(
  layout: Layout & { left: number },
  band: Band,
  boxes: [position: number, box: Box][],
  { y, height }: Pick<Box, "y" | "height">,
): number {
  const { font, left } = layout;
  const notes = band.notes ? font * 2 + 2 : 0;
  const foot = y + height + notes;
  for (const [position, box] of boxes) {
    const note = notes ? { ...box, y: y + height + 2, height: notes - 2 } : undefined;
    layout.slots[position] = { box, note, foot };
  }
  const title = (words: string | null, middle: number) =>
    words && layout.titles.push({ words, x: left - font / 2, y: middle, band });
  const apart = band.remark ? font * 0.62 : 0;
  title(band.title, y + height / 2 - apart);
  title(band.remark, y + height / 2 + apart);
  title(band.notes, foot - notes / 2 + 1);
  return foot;
}

function levelsAt(diagram: Diagram, room: Room, scale: number, gap: number) {
  const layout = blank(diagram, room, []);
  const across = room.width - layout.left - 4;
  const space = 8 * scale ** 2 + 1.5;
  let [y, rows] = [MARGIN + 6, 0];
  for (const band of diagram.bands) {
    const full = largest(diagram, band);
    const [width, height] = [full.width * scale, full.height * scale];
    const most = Math.max(1, Math.floor(across / (width + space)));
    const columns = Math.ceil(band.cells.length / Math.ceil(band.cells.length / most));
    for (let first = 0; first < band.cells.length; first += columns) {
      const cells = band.cells.slice(first, first + columns);
      const pitch = Math.min(across / columns, width + 56);
      const left = layout.left + (across - pitch * cells.length + pitch - width) / 2;
      const boxes = cells.map((position, nth): [number, Box] => [
        position,
        { x: left + nth * pitch, y, width, height },
      ]);
      const titled = first === 0 ? band : { ...band, title: "", remark: null };
      y = place(layout, titled, boxes, { y, height }) + gap;
      rows += 1;
    }
  }
  const height = Math.floor(y - gap + MARGIN);
  return { ...layout, width: room.width, height, headroom: gap, rows };
}

function levels(diagram: Diagram, room: Room): Layout {
  const [leastGap, widestGap] = [30, 60];
  const hasText = diagram.cells.some(({ face }) => face.kind !== "wheels" && face.kind !== "grid");
  const scales = SCALES.filter((scale) => !hasText || scale >= LEAST_FOR_TEXT);
  const tried = scales.map((scale) => ({ scale, ...levelsAt(diagram, room, scale, leastGap) }));
  const fewestRows = Math.min(...tried.map(({ rows }) => rows));
  const unwrapped = tried.filter(({ rows }) => rows === fewestRows);
  const fits = (it: (typeof tried)[0]) => it.height <= room.height && it.scale >= LEAST_FOR_HEIGHT;
  const { scale = 1, height = 0 } = unwrapped.find(fits) ?? unwrapped[0] ?? {};
  const spare = (room.height - height) / Math.max(1, fewestRows - 1);
  // What scrolls anyway need not be cramped.
  const gap = spare < 0 ? leastGap + 8 : Math.min(widestGap, leastGap + spare);
  return levelsAt(diagram, room, scale, gap);
}

function line(diagram: Diagram, room: Room, axis: string, ticks: number[]): Layout {
  const layout = blank(diagram, room, [axis]);
  const { bands, cells } = diagram;
  const across = room.width - layout.left - MARGIN;
  const texts = cells.map(({ face }) => (face.kind === "text" ? face.text.length * 12 : 0));
  const widest = Math.max(...texts, String(ticks.at(-1)).length * 9) * DIGIT;
  const narrowest = widest + 2;
  // Arcs read best over a single row, which is worth smaller cells.
  const isSingle = narrowest * ticks.length <= across;
  const most = Math.max(1, Math.floor(across / Math.max(28, widest + 10)));
  const rows = isSingle ? 1 : Math.ceil(ticks.length / most);
  const columns = Math.ceil(ticks.length / rows);
  const pitch = Math.min(across / columns, Math.max(76, widest + 24));
  const [gap, height] = [clamp(1, pitch * 0.06, 3), clamp(26, pitch * 0.9, 48)];
  const between = clamp(40, room.height / rows / 5, 64);
  const notes = bands.filter((band) => band.notes).length * (layout.font * 2 + 2);
  const body = bands.length * (height + between) - between + notes + AXIS;
  const tallest = rows === 1 ? Math.min(110, 20 + columns * pitch * 0.13) : 56;
  const headroom = clamp(26, (room.height - 2 * MARGIN) / rows - body, tallest);
  for (let row = 0; row < rows; row++) {
    const inRow = <Item>(all: Item[]) => all.slice(row * columns, (row + 1) * columns);
    let y = MARGIN + row * (headroom + body) + headroom;
    for (const band of bands) {
      const boxes = inRow(band.cells).map((position, nth): [number, Box] => [
        position,
        { x: layout.left + nth * pitch + gap, y, width: pitch - 2 * gap, height },
      ]);
      y = place(layout, band, boxes, { y, height }) + between;
    }
    const top = y - between + 5;
    for (const position of inRow(bands.at(-1)?.cells ?? [])) {
      Object.assign(layout.slots[position] ?? {}, { foot: top + AXIS - 5 });
    }
    const middle = (nth: number): number => layout.left + (nth + 0.5) * pitch;
    layout.axes.push({ y: top, ticks: inRow(ticks).map((tick, nth) => [middle(nth), tick]) });
    const x = layout.left - layout.font / 2;
    layout.titles.push({ words: axis, x, y: top + 13, band: undefined });
  }
  const width = Math.floor(layout.left + columns * pitch + MARGIN);
  return { ...layout, width, height: Math.floor(rows * (headroom + body)) + 2 * MARGIN, headroom };
}

export function layOut(diagram: Diagram, room: Room): Layout {
  const { arrangement } = diagram;
  return arrangement.kind === "line"
    ? line(diagram, room, arrangement.axis, arrangement.ticks)
    : levels(diagram, room);
}
