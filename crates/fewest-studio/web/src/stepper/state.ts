// What a recording lays over the puzzle, in the form that the drawings take.

import type { Overlay, Recording } from "../generated";
import type { Plan } from "../player/stage/picture";
import type { Walk } from "./walk";

/** A table or a set of marks. It keeps its place and its look through the whole recording. */
export interface Layer {
  name: string;
  /** Marks that are ever taken away are a `frontier`, and the others are `visited`. */
  kind: "table" | "frontier" | "visited";
  /** What a table is filled with before its cells are set, such as -1. */
  filler?: string | undefined;
}

export interface Cast {
  /** Tables come first: the one that goes wrong, and then those that change most. */
  layers: Layer[];
  /** The most that any one step has. */
  pointers: number;
}

/** One step's overlays. */
export interface State {
  /** The names on each position that has any. */
  pointers: Map<number, string[]>;
  marks: Map<string, Set<number>>;
  tables: Map<string, string[]>;
}

export interface Shown extends State {
  before: State;
  /** The cell that departs from the true table, while it holds its wrong value. */
  wrong: { table: string; position: number } | undefined;
}

/** A puzzle with the code's state on it. Positions count from 0. */
export interface StateDrawing extends Plan {
  readonly element: HTMLElement;
  show(shown: Shown): void;
}

function stateOf(overlays: Overlay[]): State {
  const state: State = { pointers: new Map(), marks: new Map(), tables: new Map() };
  for (const overlay of overlays) {
    if (overlay.kind === "marks") state.marks.set(overlay.name, new Set(overlay.positions));
    else if (overlay.kind === "table") state.tables.set(overlay.name, overlay.cells);
    else {
      const others = state.pointers.get(overlay.position) ?? [];
      state.pointers.set(overlay.position, [...others, overlay.name]);
    }
  }
  return state;
}

export function shownAt(walk: Walk): Shown {
  const { departure } = walk.recording;
  const state = stateOf(walk.overlaysAt(walk.index));
  // What changed in skipped steps is not this line's doing.
  const before = walk.skipped > 0 ? state : stateOf(walk.overlaysAt(walk.index - 1));
  if (!departure || walk.index < departure.step) return { ...state, before, wrong: undefined };
  const cellIn = ({ tables }: State) => tables.get(departure.table)?.[departure.position];
  const stands = cellIn(state) === cellIn(stateOf(walk.overlaysAt(departure.step)));
  return { ...state, before, wrong: stands ? departure : undefined };
}

/**
 * A table may start with one cell set, for the first position. In Java it starts as zeros, and is
 * then filled with a value that cannot be a distance.
 */
function fillerOf(name: string, overlays: Overlay[]): string | undefined {
  const versions = overlays.flatMap((it) =>
    it.kind === "table" && it.name === name ? [it.cells] : [],
  );
  const refilled = versions.find(
    ([first = "", ...rest]) =>
      rest.length > 0 &&
      (Number(first) < 0 || Number(first) > rest.length) &&
      rest.every((it) => it === first),
  );
  if (refilled) return refilled[0];
  const [cells = []] = versions;
  const fills = (filler: string) => cells.filter((it) => it !== filler).length <= 1;
  return cells.length > 2 ? cells.slice(0, 2).find(fills) : undefined;
}

export function castOf({ steps, overlays, departure }: Recording): Cast {
  const versions = new Map<string, number>();
  for (const { kind, name } of overlays) {
    if (kind === "table") versions.set(name, (versions.get(name) ?? 0) + 1);
  }
  if (departure) versions.set(departure.table, Number.MAX_SAFE_INTEGER);
  const tables = [...versions].sort(([, a], [, b]) => b - a);

  const marks = new Map<string, { size: number; shrinks: boolean }>();
  let pointers = 0;
  for (const step of steps) {
    const present = step.overlays.flatMap((it) => overlays[it] ?? []);
    pointers = Math.max(pointers, present.filter(({ kind }) => kind === "pointer").length);
    for (const overlay of present) {
      if (overlay.kind !== "marks") continue;
      const { size = 0, shrinks = false } = marks.get(overlay.name) ?? {};
      const { length } = overlay.positions;
      marks.set(overlay.name, { size: length, shrinks: shrinks || length < size });
    }
  }
  const layers = [
    ...tables.map(([name]): Layer => ({ name, kind: "table", filler: fillerOf(name, overlays) })),
    ...[...marks].map(
      ([name, { shrinks }]): Layer => ({ name, kind: shrinks ? "frontier" : "visited" }),
    ),
  ];
  return { layers, pointers };
}

/** The look of a position's own cell, in the stage's terms. */
export function lookOf(position: number, { pointers, marks }: State, { layers }: Cast): string {
  if (pointers.has(position)) return "current";
  const holders = layers.filter(({ name }) => marks.get(name)?.has(position));
  const kinds = holders.map(({ kind }) => kind);
  return kinds.includes("frontier") ? "frontier" : kinds.includes("visited") ? "visited" : "unseen";
}

/** Whether the step wrote to a table's cell. A table that has just appeared has no such cell. */
export function isWritten({ tables, before }: Shown, table: string, position: number): boolean {
  const [was, is] = [before.tables.get(table), tables.get(table)];
  return was !== undefined && is !== undefined && was[position] !== is[position];
}
