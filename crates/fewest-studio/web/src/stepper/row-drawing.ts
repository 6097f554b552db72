import { setAttributes, setText, svg } from "../player/elements";
import { type Box, centreOf } from "../player/stage/geometry";
import type { Room } from "../player/stage/picture";
import { cellOf, stackOf } from "../player/stage/sheets";
import { type Cast, isWritten, type Layer, lookOf, type Shown, type StateDrawing } from "./state";
import { CHARACTER, shortened, TAG_HEIGHT, tag, tagWidth } from "./tag";

const MARGIN = 6;
/** The largest that fits is taken. `small` is the font of the lanes and their names. */
const LARGE = { cell: 58, lane: 36, font: 20, small: 14, narrowest: 58, widest: 92 };
const ROOMY = { cell: 40, lane: 25, font: 15, small: 11.5, narrowest: 40, widest: 68 };
const DENSE = { cell: 26, lane: 20, font: 12, small: 11.5, narrowest: 26, widest: 68 };
const INDEX = 17;
const LEVEL = TAG_HEIGHT + 2;
const STEM = 7;
/** Whatever is past these is still among the variables. */
const MOST_LEVELS = 3;
const MOST_LANES = 6;
const LONGEST_NAME = 11;
const LONGEST_TEXT = 6;

export interface Row {
  name: string;
  cells: string[];
}

interface Lane {
  layer: Layer;
  cells: { box: SVGRectElement; text: SVGTextElement }[];
}

/** A filler such as `INT_MAX` stands for infinity, which its first digits would not say. */
function fitted(cell: string, filler: string | undefined, most: number): string {
  return cell === filler && cell.length > most && Number(cell) > 0 ? "∞" : shortened(cell, most);
}

/** A row of cells, wrapped to fit: pointers above it, and a lane for each table or set below. */
export class RowDrawing implements StateDrawing {
  readonly width: number;
  readonly height: number;
  readonly element: HTMLElement;
  private readonly size: typeof ROOMY;
  private readonly left: number;
  private readonly columns: number;
  private readonly levels: number;
  private readonly pitch: { x: number; y: number };
  private readonly cells: SVGRectElement[];
  private readonly lanes: Lane[];
  private readonly labels = svg("g", { class: "pl-array-labels" });
  private readonly pointers = svg("g");

  constructor(
    row: Row,
    private readonly cast: Cast,
    room: Room,
  ) {
    const layers = cast.layers.slice(0, MOST_LANES);
    const names = [row.name, "index", ...layers.map(({ name }) => name)];
    const longest = (texts: string[], most: number) =>
      Math.min(most, Math.max(...texts.map(({ length }) => length)));
    const count = Math.max(1, row.cells.length);
    const layoutAt = (size: typeof ROOMY) => {
      const left = MARGIN + longest(names, LONGEST_NAME) * size.small * CHARACTER + 8;
      const across = room.width - left - MARGIN;
      const text = longest(row.cells, LONGEST_TEXT) * size.font * CHARACTER + 10;
      const most = Math.max(1, Math.floor(across / Math.max(size.narrowest, text)));
      const rows = Math.ceil(count / most);
      const columns = Math.ceil(count / rows);
      const levels = Math.min(cast.pointers, rows > 1 ? 2 : MOST_LEVELS);
      const pitch = {
        x: Math.min(size.widest, across / columns),
        y: levels * LEVEL + STEM + size.cell + INDEX + layers.length * size.lane + 2,
      };
      return { size, left, rows, columns, levels, pitch };
    };
    const fits = ({ rows, pitch }: ReturnType<typeof layoutAt>): boolean =>
      rows === 1 && pitch.y + 2 * MARGIN <= room.height;
    const layout = [LARGE, ROOMY].map(layoutAt).find(fits) ?? layoutAt(DENSE);
    const { rows } = layout;
    this.size = layout.size;
    this.left = layout.left;
    this.columns = layout.columns;
    this.levels = layout.levels;
    this.pitch = layout.pitch;
    this.width = Math.floor(this.left + this.columns * this.pitch.x + MARGIN);
    this.height = Math.floor(rows * this.pitch.y + 2 * MARGIN);

    this.cells = row.cells.map((_, position) => cellOf(this, position));
    for (const [position, text] of row.cells.entries()) this.label(position, text, row.name);
    const lanes = svg("g", { class: "pl-array-labels" });
    this.lanes = layers.map((layer, at) => this.drawLane(layer, at, lanes));
    const cells = svg("g", { class: "pl-cells" }, ...this.cells);
    this.element = stackOf(this, this.size.cell, [[cells], [this.labels], [lanes, this.pointers]]);
  }

  box(position: number): Box {
    const { left, columns, pitch, levels, size } = this;
    return {
      x: left + (position % columns) * pitch.x + 2,
      y: MARGIN + Math.floor(position / columns) * pitch.y + levels * LEVEL + STEM,
      width: pitch.x - 4,
      height: size.cell,
    };
  }

  show(shown: Shown): void {
    for (const [position, cell] of this.cells.entries()) {
      setAttributes(cell, { "data-state": lookOf(position, shown, this.cast) });
    }
    for (const lane of this.lanes) this.showLane(lane, shown);
    this.showPointers(shown);
  }

  private showLane({ layer: { name, kind, filler }, cells }: Lane, shown: Shown): void {
    const [table, marks] = [shown.tables.get(name), shown.marks.get(name)];
    const most = Math.max(3, Math.floor((this.pitch.x - 5) / (this.size.small * CHARACTER)));
    for (const [position, { box, text }] of cells.entries()) {
      const isMarked = kind !== "table" && marks?.has(position);
      const written = kind === "table" ? fitted(table?.[position] ?? "", filler, most) : "";
      setText(text, isMarked ? "●" : written);
      setAttributes(text, { "data-unset": filler !== undefined && table?.[position] === filler });
      setAttributes(box, {
        "data-marked": isMarked && kind,
        "data-changed": kind === "table" && isWritten(shown, name, position),
        "data-wrong": shown.wrong?.table === name && shown.wrong.position === position,
      });
    }
  }

  /** Each name takes the lowest level at which it is clear of the others. */
  private showPointers({ pointers }: Shown): void {
    const taken: { y: number; from: number; to: number }[] = [];
    const [stems, tags]: [SVGElement[], SVGElement[]] = [[], []];
    for (const [position, names] of pointers) {
      if (!this.cells[position]) continue;
      const box = this.box(position);
      const middle = centreOf(box).x;
      const text = shortened(names.join(", "), 2 * LONGEST_NAME);
      const half = tagWidth(text) / 2;
      const x = Math.max(half, Math.min(middle, this.width - half));
      const heights = Array.from(
        { length: this.levels },
        (_, level) => box.y - STEM - (level + 0.5) * LEVEL + 1,
      );
      const y = heights.find(
        (it) =>
          !taken.some(({ y, from, to }) => y === it && from < x + half + 2 && x - half - 2 < to),
      );
      if (y === undefined) continue;
      taken.push({ y, from: x - half, to: x + half });
      stems.push(
        svg("path", { class: "st-stem", d: `M${middle} ${y}V${box.y - 2}m-3.5-4 3.5 4 3.5-4` }),
      );
      tags.push(tag("st-pointer", text, { x, y }));
    }
    this.pointers.replaceChildren(...stems, ...tags);
  }

  private label(position: number, text: string, name: string): void {
    const box = this.box(position);
    const { x, y } = centreOf(box);
    const under = box.y + box.height + INDEX / 2;
    this.labels.append(
      svg(
        "text",
        { class: "pl-value", x, y, "font-size": this.size.font },
        shortened(text, LONGEST_TEXT),
      ),
      svg(
        "text",
        { class: "pl-number", x, y: under, "font-size": this.size.small - 1 },
        String(position),
      ),
    );
    if (position % this.columns === 0)
      this.labels.append(this.name(name, y), this.name("index", under));
  }

  private name(text: string, y: number): SVGTextElement {
    const place = { class: "pl-row-name", x: this.left - 5, y, "font-size": this.size.small };
    return svg("text", place, shortened(text, LONGEST_NAME));
  }

  private drawLane(layer: Layer, at: number, sheet: SVGGElement): Lane {
    const group = sheet.appendChild(svg("g", { "data-lane": layer.name }));
    const cells = this.cells.map((_, position) => {
      const cell = this.box(position);
      const top = cell.y + cell.height + INDEX + at * this.size.lane;
      const place = { ...cell, y: top, height: this.size.lane - 3 };
      const { x, y } = centreOf(place);
      if (position % this.columns === 0) this.labels.append(this.name(layer.name, y));
      return {
        box: group.appendChild(svg("rect", { class: "pl-cost-cell", ...place, rx: 4 })),
        text: group.appendChild(
          svg("text", { class: `st-${layer.kind}`, x, y, "font-size": this.size.small }),
        ),
      };
    });
    return { layer, cells };
  }
}
