import { setAttributes, svg } from "../player/elements";
import type { Board } from "../player/scene";
import { BoardPicture } from "../player/stage/board";
import { type Box, centreOf } from "../player/stage/geometry";
import type { Room } from "../player/stage/picture";
import { cellOf } from "../player/stage/sheets";
import { shortened, TAG_HEIGHT, tag, tagWidth } from "./tag";
import type { Tiles } from "./tile-drawing";

const LONGEST_NAMES = 16;

/** Names stack on a tile that is tall enough, and otherwise share a tag on its upper edge. */
function tagsOn(box: Box, names: string[], width: number): SVGElement[] {
  const { x, y } = centreOf(box);
  const stacks = (names.length + 1) * TAG_HEIGHT <= box.height;
  const texts = (stacks ? names : [names.join(", ")]).map((it) => shortened(it, LONGEST_NAMES));
  const top = stacks ? y - ((names.length - 1) * (TAG_HEIGHT + 1)) / 2 : box.y + 4;
  // The tile's number is in its upper left corner.
  const left = box.x + (box.height > 40 ? 25 : 17);
  return texts.map((text, at) => {
    const half = tagWidth(text) / 2;
    const inside = Math.max(half, Math.min(stacks ? x : left + half, width - half));
    return tag("st-pointer", text, { x: inside, y: top + at * (TAG_HEIGHT + 1) });
  });
}

/** The player's board, whose tiles count from 1, with its positions counted from 0. */
export function boardTiles(board: Board, room: Room): Tiles {
  const picture = new BoardPicture(board, room);
  const { width, height, backdrop, art, labels, faces } = picture;
  const tiles: Tiles = {
    ...{ width, height, backdrop, art, labels },
    count: board.tiles,
    box: (position) => picture.box(position + 1),
    face: (position) => faces.get(position + 1),
    tags: (pointers) =>
      [...pointers].flatMap(([position, names]) => tagsOn(tiles.box(position), names, width)),
  };
  if (board.start === 0) {
    const offBoard = cellOf(tiles, -1);
    setAttributes(offBoard, { "data-state": "unseen" });
    backdrop.append(svg("g", { class: "pl-cells" }, offBoard));
  }
  return tiles;
}
