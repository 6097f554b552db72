import type { Ground } from "../generated";
import { svg } from "../player/elements";
import { type Box, centreOf, inset } from "../player/stage/geometry";
import type { Room } from "../player/stage/picture";
import { cornerOf } from "../player/stage/sheets";
import { CHARACTER, shortened, TAG_HEIGHT, tag, tagWidth } from "./tag";
import type { Tiles } from "./tile-drawing";

export type Grid = Extract<Ground, { kind: "grid" }>;

const MARGIN = 6;
/** Room for the numbers of the rows and of the columns. */
const EDGE = { left: 20, top: 20 };
/** A cell holds its own text on the left, and a table's entry on the right. */
const SMALLEST = { width: 39, height: 26 };
const TALLEST = 76;
const LONGEST_TEXT = 6;
const LONGEST_NAME = 20;
const LEVEL = TAG_HEIGHT + 1;
/** A tag that finds no room this near its cell is left out. The variables still show it. */
const MOST_LEVELS = 4;

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** A grid's cells row by row, with the rows' and the columns' numbers along its edges. */
export class GridTiles implements Tiles {
  readonly width: number;
  readonly height: number;
  readonly count: number;
  readonly backdrop = svg("g");
  readonly art = svg("g");
  readonly labels = svg("g", { class: "pl-array-labels" });
  private readonly cell: { width: number; height: number };

  constructor(
    private readonly grid: Grid,
    room: Room,
  ) {
    const { columns, cells, shaded } = grid;
    const rows = cells.length / columns;
    const texts = cells.map((it) => shortened(it, LONGEST_TEXT));
    const characters = Math.max(...texts.map(({ length }) => length));
    const least = SMALLEST.width + (characters - 1) * 13;
    const across = (room.width - EDGE.left - MARGIN) / columns;
    const down = (room.height - EDGE.top - MARGIN) / rows;
    const height = Math.floor(Math.max(Math.min(down, across, TALLEST), SMALLEST.height));
    const width = Math.floor(Math.max(Math.min(across, Math.max(height * 1.2, least + 10)), least));
    this.cell = { width, height };
    this.count = cells.length;
    this.width = EDGE.left + columns * width + MARGIN;
    this.height = EDGE.top + rows * height + MARGIN;

    const size = Math.min(16, Math.max(11, height * 0.26));
    for (const [position, text] of texts.entries()) {
      const box = this.box(position);
      const { x, y } = centreOf(box);
      if (cells[position] === shaded)
        this.art.append(svg("rect", { class: "st-shade", ...box, rx: cornerOf(box) }));
      const pad = height > 40 ? 6 : 3;
      const corner = {
        x: box.x + pad + (text.length * size * CHARACTER) / 2,
        y: height > 40 ? box.y + box.height - pad - size / 2 : y,
      };
      this.labels.append(
        svg("text", { class: "pl-value st-terrain", ...corner, "font-size": size }, text),
      );
      if (position < columns) this.number(position, x, EDGE.top - 12);
      if (position % columns === 0) this.number(position / columns, EDGE.left / 2 - 1, y);
    }
  }

  box(position: number): Box {
    const { columns } = this.grid;
    const { width, height } = this.cell;
    const x = EDGE.left + (position % columns) * width;
    const y = EDGE.top + Math.floor(position / columns) * height;
    return inset({ x, y, width, height }, height > 40 ? 2 : 1);
  }

  /** A tag goes in the top of its cell if there is room, and else to the nearest free place. */
  tags(pointers: Map<number, string[]>): SVGElement[] {
    const taken = [...pointers.keys()].map((position) => {
      const { y, height, ...across } = this.box(position);
      return { ...across, y: y + height - LEVEL, height: LEVEL };
    });
    const [stems, tags]: [SVGElement[], SVGElement[]] = [[], []];
    for (const [position, names] of pointers) {
      const cell = this.box(position);
      const middle = centreOf(cell).x;
      const inside = Math.max(0, Math.floor((cell.height - 2) / LEVEL) - 1);
      const tops = Array.from({ length: inside }, (_, level) => cell.y + 2 + level * LEVEL);
      for (let level = 0; level < MOST_LEVELS; level++) {
        tops.push(cell.y - (level + 1) * LEVEL, cell.y + cell.height + 1 + level * LEVEL);
      }
      for (const name of names) {
        const text = shortened(name, LONGEST_NAME);
        const width = tagWidth(text);
        const x = Math.max(0, Math.min(middle - width / 2, this.width - width));
        const place = tops
          .filter((y) => y >= 0 && y + TAG_HEIGHT <= this.height)
          .map((y) => ({ x, y, width, height: TAG_HEIGHT }))
          .find((free) => !taken.some((other) => overlap(free, other)));
        if (!place) continue;
        taken.push(place);
        const centre = centreOf(place);
        const edge = Math.max(cell.y, Math.min(centre.y, cell.y + cell.height));
        stems.push(svg("path", { class: "st-stem", d: `M${middle} ${centre.y}V${edge}` }));
        tags.push(tag("st-pointer", text, centre));
      }
    }
    return [...stems, ...tags];
  }

  private number(index: number, x: number, y: number): void {
    this.labels.append(svg("text", { class: "pl-number", x, y, "font-size": 10.5 }, String(index)));
  }
}
