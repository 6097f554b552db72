import type { Board, Numbers, Subject } from "../scene";
import type { PlayerState } from "../state";
import { placeOf } from "../track";

export type Input = Pick<PlayerState, "input" | "format" | "tiles" | "case">;

/** The subject as text, which the server then reads and checks like any other input. */
export function inputOf(subject: Subject): Input {
  const plain = { format: undefined, tiles: undefined, case: undefined };
  if (subject.puzzle !== "chutes") return { ...plain, input: `[${subject.values.join(", ")}]` };
  const { side, tiles, chutes } = subject;
  if (side === null) {
    return { ...plain, tiles, input: chutes.map(([foot, end]) => `${foot} -> ${end}`).join("\n") };
  }
  const rows = Array.from({ length: side }, () => new Array<number>(side).fill(-1));
  for (const [foot, end] of chutes) {
    const [row, column] = placeOf(foot, side);
    rows[side - 1 - row]?.splice(column, 1, end);
  }
  return { ...plain, input: `[${rows.map((row) => `[${row.join(",")}]`).join(",\n ")}]` };
}

export function endOfChute(board: Board, foot: number): number | undefined {
  return board.chutes.find(([tile]) => tile === foot)?.[1];
}

export function withoutChute(board: Board, foot: number): Board {
  return { ...board, chutes: board.chutes.filter(([tile]) => tile !== foot) };
}

export function withChute(board: Board, foot: number, end: number): Board {
  return { ...board, chutes: [...withoutChute(board, foot).chutes, [foot, end]] };
}

/**
 * A drag carries whichever end of a chute lies on the tile grabbed, or else draws a new chute.
 * A foot cannot be dropped on another, which it would wipe out.
 */
export function dragged(
  board: Board,
  grabbed: number,
  dropped: number,
): { board: Board; foot: number; end: number } | undefined {
  const carried = endOfChute(board, grabbed);
  if (carried !== undefined) {
    if (endOfChute(board, dropped) !== undefined) return undefined;
    const moved = withChute(withoutChute(board, grabbed), dropped, carried);
    return { board: moved, foot: dropped, end: carried };
  }
  const foot = board.chutes.find(([, end]) => end === grabbed)?.[0] ?? grabbed;
  return { board: withChute(board, foot, dropped), foot, end: dropped };
}

export function spliced(numbers: Numbers, at: number, remove: number, ...add: number[]): Numbers {
  return { ...numbers, values: numbers.values.toSpliced(at, remove, ...add) };
}
