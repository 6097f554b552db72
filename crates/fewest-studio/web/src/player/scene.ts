import type { Move, Shown, Subject } from "../generated";

export type Board = Extract<Subject, { puzzle: "chutes" }>;
export type Numbers = Exclude<Subject, Board>;

/** The first position and the last. In a library puzzle they are the start and the goal. */
export function endsOf(subject: Shown): [first: number, last: number] {
  if (subject.puzzle === "chutes") return [subject.start, subject.tiles];
  return [0, (subject.puzzle === "diagram" ? subject.cells : subject.values).length - 1];
}

/** What the lists and a screen reader call a position. */
export function nameOf(subject: Shown, position: number): string {
  return (subject.puzzle === "diagram" && subject.cells[position]?.name) || String(position);
}

/** Where a move lands before any chute. */
export function landing(move: Move): number {
  return move.roll === undefined ? move.to : move.from + move.roll;
}

export function jumpsToMultiples(subject: Subject): boolean {
  return subject.puzzle === "value-jumps" && subject.multiples;
}
