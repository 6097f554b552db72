import { sameInput } from "./link";
import type { PlayerState } from "./state";

/** The inputs that have been shown, for Undo and Redo. A method or a step is no entry of its own. */
export class History {
  constructor(
    /** Oldest first. */
    readonly past: PlayerState[] = [],
    /** The last state that was shown. */
    public present?: PlayerState,
    /** The next to redo comes last. */
    readonly future: PlayerState[] = [],
  ) {}

  record(state: PlayerState): void {
    if (this.present && !sameInput(this.present, state)) {
      this.past.push(this.present);
      this.future.length = 0;
    }
    this.present = state;
  }

  /** Goes one entry into the past or the future. `state` is that entry as it is now shown. */
  move(way: Way, state: PlayerState): void {
    this[way].pop();
    if (this.present) this[way === "past" ? "future" : "past"].push(this.present);
    this.present = state;
  }

  latestOf(puzzle: string): PlayerState | undefined {
    return [...this.past, this.present].findLast((state) => state?.puzzle === puzzle);
  }
}

export type Way = "past" | "future";
