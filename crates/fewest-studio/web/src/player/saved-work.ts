// What a player holds, kept for the life of the tab: two tabs may each be building a board.

import { History } from "./history";
import { asState } from "./link";
import type { PlayerState } from "./state";

export interface Work {
  history: History;
  /** What is written in the Input form and not yet loaded. */
  typed?: PlayerState | undefined;
}

function keyOf(place: string): string {
  return `fewest.player.v1.${place}`;
}

function statesIn(list: unknown[]): PlayerState[] {
  return list.flatMap((entry) => asState(entry) ?? []);
}

/** Where storage is blocked, or holds nothing readable, the work starts afresh. */
export function loadWork(place: string): Work {
  try {
    const { past, present, future, typed } = JSON.parse(sessionStorage.getItem(keyOf(place)) ?? "");
    const history = new History(statesIn(past), asState(present) ?? undefined, statesIn(future));
    return { history, typed: asState(typed) ?? undefined };
  } catch {
    return { history: new History() };
  }
}

/** Where storage is short, the farthest entries give way. False if not even the present fits. */
export function saveWork(place: string, { history, typed }: Work): boolean {
  const { past, present, future } = history;
  for (let depth = Math.max(past.length, future.length); ; depth >>= 1) {
    const nearest = (list: PlayerState[]) => list.slice(Math.max(0, list.length - depth));
    const record = { past: nearest(past), present, future: nearest(future), typed };
    try {
      sessionStorage.setItem(keyOf(place), JSON.stringify(record));
      return true;
    } catch {
      if (depth === 0) return false;
    }
  }
}
