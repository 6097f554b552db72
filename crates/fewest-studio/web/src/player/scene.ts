// The shape of what src/player/scene.rs serialises.

import type { Input } from "./state";

export interface Move {
  from: number;
  to: number;
  /** Boards only. `from + roll` differs from `to` when a chute was taken. */
  roll?: number;
}

export type Event =
  | { kind: "start"; at: number }
  | { kind: "visit"; at: number }
  | { kind: "chute"; move: Move }
  | { kind: "try"; move: Move }
  | { kind: "lower"; move: Move; at: number; cost: number }
  | { kind: "drop"; value: number }
  | { kind: "level" }
  | { kind: "sweep" }
  | { kind: "extend"; move: Move }
  | { kind: "window"; first: number; last: number; cost: number }
  | { kind: "call"; move: Move }
  | { kind: "return" }
  | { kind: "finish" }
  | { kind: "walk"; move: Move };

/** An event, its line of the pseudocode from 0, and the sentence that tells it. */
export type Step = Event & { line: number; say: string };

export interface Board {
  puzzle: "chutes";
  tiles: number;
  /** Null for a track that is not a square grid. */
  side: number | null;
  start: number;
  chutes: [foot: number, end: number][];
}

export interface Numbers {
  puzzle: "value-jumps" | "range-jumps";
  values: number[];
  /** Value jumps only: whether a value jumps to its multiples, and not just to its equals. */
  multiples?: boolean;
}

export type Subject = Board | Numbers;

export interface Choice {
  name: string;
  title: string;
}

export interface Scene {
  subject: Subject;
  /** The rules in force, in words. */
  rules: string;
  /** How many cases the input held. */
  cases: number;
  method: string;
  methods: Choice[];
  shapes: Choice[];
  code: string[];
  steps: Step[];
  /** The fewest moves, or null where the goal cannot be reached. */
  moves: number | null;
  /** The text of an input that was edited or drawn at random. */
  rewritten?: Input;
  /** Why the method is not the one that was asked for. */
  remark?: string;
}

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
