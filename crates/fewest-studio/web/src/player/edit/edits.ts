import type { Subject } from "../../generated";
import { type Board, endsOf, type Numbers } from "../scene";

/** A change to one cell or chute, which is made to the subject as it is when its turn comes. */
export type Edit = (subject: Subject) => Subject;

/** Whether a position's number means the same in both. */
export function sameShape(one: Subject, other: Subject): boolean {
  return one.puzzle === other.puzzle && endsOf(one)[1] === endsOf(other)[1];
}

/** `change` as an edit. It refuses a subject whose positions are not those that were `seen`. */
export function editOf<Seen extends Subject>(seen: Seen, change: (now: Seen) => Seen): Edit {
  return (now) => {
    if (sameShape(seen, now)) return change(now as Seen);
    throw new Error("The input changed before this edit could be made. Make it again.");
  };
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
