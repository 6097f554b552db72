import type { Board } from "./scene";

export function columnsOf(board: Board): number {
  return board.side ?? Math.ceil(Math.sqrt(board.tiles));
}

/** A tile's row from the bottom and its column from the left. Square 0 lies under tile 1. */
export function placeOf(tile: number, columns: number): [row: number, column: number] {
  if (tile === 0) return [-1, 0];
  const row = Math.floor((tile - 1) / columns);
  const along = (tile - 1) % columns;
  return [row, row % 2 === 0 ? along : columns - 1 - along];
}
