// The learner's work is a set of entries that never change, each under a random key of its own.
// Nothing is ever overwritten, so two tabs cannot race, and an import is a union of two sets.

import {
  asEntry,
  type Draft,
  type Entry,
  fieldsOf,
  type Slot,
  type Submission,
  VERSION,
} from "./entry";
import { shelf } from "./shelf";

const PREFIX = "entry.";

/** Undefined marks a value that this release cannot read, which is left as it is. */
const parsed = new Map<string, Entry | undefined>();

function parse(text: string | undefined): Entry | undefined {
  try {
    const stored: unknown = JSON.parse(text ?? "");
    return fieldsOf(stored).version === VERSION ? asEntry(stored) : undefined;
  } catch {
    return undefined;
  }
}

function load(): Map<string, Entry | undefined> {
  const keys = new Set(shelf.keys().filter((key) => key.startsWith(PREFIX)));
  for (const key of parsed.keys()) if (!keys.has(key)) parsed.delete(key);
  for (const key of keys) if (!parsed.has(key)) parsed.set(key, parse(shelf.get(key)));
  return parsed;
}

/** Every readable entry, latest first. Ties go by key, so that all tabs agree. */
export function entries(): Entry[] {
  return [...load()]
    .flatMap(([key, entry]) => (entry ? [{ key, entry }] : []))
    .sort((a, b) => b.entry.at - a.entry.at || (a.key < b.key ? -1 : 1))
    .map(({ entry }) => entry);
}

function entriesIn({ exercise, language }: Slot): Entry[] {
  return entries().filter((entry) => entry.exercise === exercise && entry.language === language);
}

export function drafts(slot: Slot): Draft[] {
  return entriesIn(slot).filter((entry) => entry.kind === "draft");
}

export function submissions(slot: Slot): Submission[] {
  return entriesIn(slot).filter((entry) => entry.kind === "submission");
}

export function unreadableCount(): number {
  return [...load().values()].filter((entry) => entry === undefined).length;
}

export function hasUnsavedWork(): boolean {
  return shelf.unsaved().some((key) => key.startsWith(PREFIX));
}

/** Adds entries, and drops the one that they supersede. */
export function record(added: Entry[], superseded?: Entry): void {
  const obsolete = [...load()].filter(([, entry]) => superseded && entry === superseded);
  const values: Record<string, string> = {};
  for (const entry of added) {
    const key = PREFIX + crypto.randomUUID();
    parsed.set(key, entry);
    values[key] = JSON.stringify({ version: VERSION, ...entry });
  }
  shelf.update(
    values,
    obsolete.map(([key]) => key),
  );
}

export function discard(entry: Entry): void {
  record([], entry);
}

/** Calls `listener` now, and whenever an entry comes or goes, in this tab or in another. */
export function watchJournal(signal: AbortSignal, listener: () => void): void {
  const fingerprint = (): string => [...load().keys()].join();
  let seen = fingerprint();
  shelf.watch(() => {
    const now = fingerprint();
    if (now === seen) return;
    seen = now;
    listener();
  }, signal);
  listener();
}
