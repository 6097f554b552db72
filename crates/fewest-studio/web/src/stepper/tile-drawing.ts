import { setAttributes, svg } from "../player/elements";
import { type Box, centreOf, inset } from "../player/stage/geometry";
import type { Picture, Plan } from "../player/stage/picture";
import { cellOf, cornerOf, stackOf } from "../player/stage/sheets";
import { type Cast, isWritten, lookOf, type Shown, type StateDrawing } from "./state";
import { shortened, TAG_HEIGHT, tag, tagWidth } from "./tag";

const LONGEST_TEXT = 5;
const LONGEST_NAMES = 16;

/** What differs between a board and a grid. The layers are as in the player's pictures. */
export interface Tiles extends Plan, Pick<Picture, "backdrop" | "art" | "labels"> {
  readonly count: number;
  /** What a tag on a tile's upper edge leaves clear on the left. Without it the tag is centred. */
  readonly indent?: number;
  face?(position: number): SVGElement | undefined;
}

/** A board or a grid, with pointers on its tiles and one table in their corners. */
export class TileDrawing implements StateDrawing {
  readonly width: number;
  readonly height: number;
  readonly element: HTMLElement;
  private readonly cells: SVGRectElement[];
  private readonly table = svg("g", { "data-table": true });
  private readonly pointers = svg("g");

  constructor(
    private readonly tiles: Tiles,
    private readonly cast: Cast,
    private readonly chosenTable: () => string,
  ) {
    [this.width, this.height] = [tiles.width, tiles.height];
    this.cells = Array.from({ length: tiles.count }, (_, position) => cellOf(tiles, position));
    this.element = stackOf(this, this.box(0).height, [
      [tiles.backdrop, svg("g", { class: "pl-cells" }, ...this.cells)],
      [tiles.art],
      [tiles.labels],
      [this.table, this.pointers],
    ]);
  }

  box(position: number): Box {
    return this.tiles.box(position);
  }

  show(shown: Shown): void {
    for (const [position, cell] of this.cells.entries()) {
      const look = { "data-state": lookOf(position, shown, this.cast) };
      setAttributes(cell, look);
      const face = this.tiles.face?.(position);
      if (face) setAttributes(face, look);
    }
    this.showTable(shown);
    const tags = [...shown.pointers].flatMap(([position, names]) =>
      this.cells[position] ? this.pointerTags(position, names) : [],
    );
    const frame = shown.wrong && inset(this.box(shown.wrong.position), -1);
    const ring = frame ? [svg("rect", { class: "st-ring", ...frame, rx: cornerOf(frame) })] : [];
    this.pointers.replaceChildren(...ring, ...tags);
  }

  private showTable(shown: Shown): void {
    const name = this.chosenTable();
    const filler = this.cast.layers.find((it) => it.name === name)?.filler;
    const entries = (shown.tables.get(name) ?? []).flatMap((cell, position) => {
      const isChanged = isWritten(shown, name, position);
      const isWrong = shown.wrong?.table === name && shown.wrong.position === position;
      const isUnset = cell === "" || (cell === filler && !isChanged && !isWrong);
      if (isUnset || !this.cells[position]) return [];
      const { x, y, width, height } = this.box(position);
      const text = shortened(cell, LONGEST_TEXT);
      const pad = height > 64 ? 4 : 1;
      const corner = {
        x: x + width - pad - tagWidth(text) / 2,
        y: y + height - pad - TAG_HEIGHT / 2,
      };
      const entry = tag("st-entry", text, corner);
      setAttributes(entry, { "data-changed": isChanged, "data-wrong": isWrong });
      return [entry];
    });
    this.table.replaceChildren(...entries);
  }

  /** Names stack on a tile that is tall enough, and otherwise share a tag on its upper edge. */
  private pointerTags(position: number, names: string[]): SVGGElement[] {
    const box = this.box(position);
    const { x, y } = centreOf(box);
    const { indent } = this.tiles;
    const stacks = (names.length + 1) * TAG_HEIGHT <= box.height;
    const texts = (stacks ? names : [names.join(", ")]).map((it) => shortened(it, LONGEST_NAMES));
    // A grid's cells have their text along the bottom, so the names start from the top.
    const middle = y - ((names.length - 1) * (TAG_HEIGHT + 1)) / 2;
    const [stacked, edge] = indent ? [middle, box.y + 4] : [box.y + 3 + TAG_HEIGHT / 2, box.y - 3];
    const top = stacks ? stacked : edge;
    return texts.map((text, at) => {
      const half = tagWidth(text) / 2;
      const wanted = stacks || !indent ? x : box.x + indent + half;
      const inside = Math.max(half, Math.min(wanted, this.width - half));
      return tag("st-pointer", text, { x: inside, y: top + at * (TAG_HEIGHT + 1) });
    });
  }
}
