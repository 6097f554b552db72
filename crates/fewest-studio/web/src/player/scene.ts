import type { Move, Subject } from "../generated";

export type Board = Extract<Subject, { puzzle: "chutes" }>;
export type Numbers = Exclude<Subject, Board>;

/** The numbers of the start and the goal. Every position lies between them. */
export function endsOf(subject: Subject): [start: number, goal: number] {
  return subject.puzzle === "chutes"
    ? [subject.start, subject.tiles]
    : [0, subject.values.length - 1];
}

/** Where a move lands before any chute. */
export function landing(move: Move): number {
  return move.roll === undefined ? move.to : move.from + move.roll;
}

export function jumpsToMultiples(subject: Subject): boolean {
  return subject.puzzle === "value-jumps" && subject.multiples;
}
