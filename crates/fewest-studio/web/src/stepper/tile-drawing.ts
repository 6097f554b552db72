import { setAttributes, svg } from "../player/elements";
import { type Box, inset } from "../player/stage/geometry";
import type { Picture, Plan } from "../player/stage/picture";
import { cellOf, cornerOf, stackOf } from "../player/stage/sheets";
import { type Cast, isWritten, lookOf, type Shown, type StateDrawing } from "./state";
import { shortened, TAG_HEIGHT, tag, tagWidth } from "./tag";

const LONGEST_TEXT = 5;

/** What differs between a board and a grid. The layers are as in the player's pictures. */
export interface Tiles extends Plan, Pick<Picture, "backdrop" | "art" | "labels"> {
  readonly count: number;
  /** The names that point at each position, clear of what the tiles say. */
  tags(pointers: Map<number, string[]>): SVGElement[];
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
    const tags = this.tiles.tags(shown.pointers);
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
}
