import { setAttributes, svg } from "../player/elements";
import type { Board } from "../player/scene";
import { BoardPicture } from "../player/stage/board";
import { type Box, centreOf, inset } from "../player/stage/geometry";
import type { Room } from "../player/stage/picture";
import { cellOf, cornerOf, stackOf } from "../player/stage/sheets";
import { type Cast, isWritten, lookOf, type Shown, type StateDrawing } from "./state";
import { shortened, TAG_HEIGHT, tag, tagWidth } from "./tag";

const LONGEST_TEXT = 5;
const LONGEST_NAMES = 16;

/** The player's board, with pointers on its tiles and one table in their corners. */
export class BoardDrawing implements StateDrawing {
  readonly width: number;
  readonly height: number;
  readonly element: HTMLElement;
  private readonly picture: BoardPicture;
  private readonly cells: SVGRectElement[];
  private readonly table = svg("g", { "data-table": true });
  private readonly pointers = svg("g");

  constructor(
    board: Board,
    private readonly cast: Cast,
    room: Room,
    private readonly chosenTable: () => string,
  ) {
    const picture = new BoardPicture(board, room);
    [this.picture, this.width, this.height] = [picture, picture.width, picture.height];
    this.cells = Array.from({ length: board.tiles }, (_, position) => cellOf(this, position));
    const offBoard = board.start === 0 ? [cellOf(this, -1)] : [];
    for (const cell of offBoard) setAttributes(cell, { "data-state": "unseen" });
    this.element = stackOf(this, this.box(0).height, [
      [picture.backdrop, svg("g", { class: "pl-cells" }, ...offBoard, ...this.cells)],
      [picture.art],
      [picture.labels],
      [this.table, this.pointers],
    ]);
  }

  box(position: number): Box {
    return this.picture.box(position + 1);
  }

  show(shown: Shown): void {
    for (const [position, cell] of this.cells.entries()) {
      const look = { "data-state": lookOf(position, shown, this.cast) };
      setAttributes(cell, look);
      const face = this.picture.faces.get(position + 1);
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
    const stacks = (names.length + 1) * TAG_HEIGHT <= box.height;
    const texts = (stacks ? names : [names.join(", ")]).map((it) => shortened(it, LONGEST_NAMES));
    const top = stacks ? y - ((names.length - 1) * (TAG_HEIGHT + 1)) / 2 : box.y + 4;
    // The tile's number is in its upper left corner.
    const left = box.x + (box.height > 40 ? 25 : 17);
    return texts.map((text, at) => {
      const half = tagWidth(text) / 2;
      const inside = Math.max(half, Math.min(stacks ? x : left + half, this.width - half));
      return tag("st-pointer", text, { x: inside, y: top + at * (TAG_HEIGHT + 1) });
    });
  }
}
