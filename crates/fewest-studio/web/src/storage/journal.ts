// All the learner's work that this tab knows of. Of two entries with one id the later wins, and
// only the tab that made an id writes text under it. So copies can be merged in any order, and no
// tab can overwrite another's text.

import type { Entry } from "../generated";
import type { Slot, Version, Work } from "./entry";
import { isVersion, latestFirst, slotKey } from "./entry";

const byId = new Map<string, Entry>();
const notInFolder = new Map<string, Entry>();
const latestBySlot = new Map<string, Version | undefined>();
let sorted: Work[] | undefined;
const events = new EventTarget();

export const entries: ReadonlyMap<string, Entry> = byId;
/** What the data folder is not known to hold, in the order in which it came. */
export const unsaved: ReadonlyMap<string, Entry> = notInFolder;

/** Latest first. */
export function allWork(): Work[] {
  sorted ??= [...byId.values()].filter((entry) => entry.kind !== "deleted").sort(latestFirst);
  return sorted;
}

/** The version that belongs in the slot's editor. */
export function latest(slot: Slot): Version | undefined {
  return latestBySlot.get(slotKey(slot));
}

export function workIn(slot: Slot): Work[] {
  const key = slotKey(slot);
  return allWork().filter((entry) => entry.exercise === slot.exercise && slotKey(entry) === key);
}

export function versions(slot: Slot): Version[] {
  return workIn(slot).filter(isVersion);
}

/** Takes in whichever of the entries are news. */
export function record(offered: Entry[], origin?: "folder"): void {
  const changed = offered.filter((entry) => {
    const known = byId.get(entry.id);
    const isNews = !known || known.at < entry.at;
    if (isNews) put(entry, known);
    if (origin === "folder" && (isNews || known.at === entry.at)) notInFolder.delete(entry.id);
    return isNews;
  });
  announceSaving();
  if (changed.length > 0) events.dispatchEvent(new Event("work"));
}

function put(entry: Entry, replaced: Entry | undefined): void {
  byId.set(entry.id, entry);
  notInFolder.delete(entry.id);
  notInFolder.set(entry.id, entry);
  sorted = undefined;
  if (isVersion(entry)) {
    const rival = latest(entry);
    if (!rival || latestFirst(entry, rival) < 0) latestBySlot.set(slotKey(entry), entry);
  } else if (replaced && isVersion(replaced) && latest(replaced) === replaced) {
    latestBySlot.set(slotKey(replaced), versions(replaced)[0]);
  }
}

export function discard(unwanted: Entry[]): void {
  record(unwanted.map(({ id, at }) => ({ id, kind: "deleted", at: at + 1 })));
}

/** Notes that the data folder no longer holds these entries. */
export function markUnsaved(ids: string[]): void {
  for (const entry of ids.flatMap((id) => byId.get(id) ?? [])) notInFolder.set(entry.id, entry);
}

export function announceSaving(): void {
  events.dispatchEvent(new Event("saving"));
}

/** Calls `listener` now, and whenever anything about saving may have changed. */
export function watchSaving(listener: () => void, signal?: AbortSignal): void {
  events.addEventListener("saving", listener, signal && { signal });
  listener();
}

/** Calls `listener` now, and whenever the work changes, in this tab or elsewhere. */
export function watchJournal(signal: AbortSignal, listener: () => void): void {
  events.addEventListener("work", listener, { signal });
  listener();
}
