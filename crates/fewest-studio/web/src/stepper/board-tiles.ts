import { setAttributes, svg } from "../player/elements";
import type { Board } from "../player/scene";
import { BoardPicture } from "../player/stage/board";
import type { Room } from "../player/stage/picture";
import { cellOf } from "../player/stage/sheets";
import type { Tiles } from "./tile-drawing";

/** The player's board, whose tiles count from 1, with its positions counted from 0. */
export function boardTiles(board: Board, room: Room): Tiles {
  const picture = new BoardPicture(board, room);
  const { width, height, backdrop, art, labels, faces } = picture;
  const tiles: Tiles = {
    ...{ width, height, backdrop, art, labels },
    count: board.tiles,
    box: (position) => picture.box(position + 1),
    face: (position) => faces.get(position + 1),
    // The tile's number is in its upper left corner.
    indent: picture.box(1).height > 40 ? 25 : 17,
  };
  if (board.start === 0) {
    const offBoard = cellOf(tiles, -1);
    setAttributes(offBoard, { "data-state": "unseen" });
    backdrop.append(svg("g", { class: "pl-cells" }, offBoard));
  }
  return tiles;
}
