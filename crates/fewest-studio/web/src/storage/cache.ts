// The browser's copy of the journal. It holds each change until the data folder has it, carries
// changes between tabs, and keeps recent work for a tab that cannot reach the folder.

import { asEntry, type Entry, fieldsOf, isVersion, latestFirst, sizeOf, withoutId } from "./entry";
import { entries, latest, merge, unsaved, watchMerges } from "./journal";
import { safeStorage } from "./safe-storage";

const VERSION = 1;
const PREFIX = "entry.";
/** In characters. The rest of the browser's quota stays free for work that the folder lacks. */
const ROOM_FOR_SAVED_WORK = 1_000_000;

/** Why each value that this release cannot read is left as it is, by id. */
const unreadable = new Map<string, string>();

function idsAmong(keys: string[]): string[] {
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function read(id: string): Entry | undefined {
  unreadable.delete(id);
  const text = safeStorage.get(PREFIX + id);
  if (text === undefined) return undefined;
  const stored = fieldsOf(parse(text));
  const entry = stored.version === VERSION ? asEntry(id, stored) : undefined;
  if (entry) return entry;
  const isNewer = typeof stored.version === "number" && stored.version > VERSION;
  const reason = isNewer ? `is in format ${stored.version}, from a newer fewest` : "is damaged";
  unreadable.set(id, `An entry in this browser ${reason}`);
  return undefined;
}

/** Writes those of the entries that the browser lacks, or has an earlier state of. */
function store(wanted: Iterable<Entry>): void {
  const lacking = [...wanted].filter(
    ({ id, at }) => (read(id)?.at ?? -1) < at && !unreadable.has(id),
  );
  if (lacking.length === 0) return;
  const text = (entry: Entry): string => JSON.stringify({ version: VERSION, ...withoutId(entry) });
  safeStorage.set(lacking.map((entry) => [PREFIX + entry.id, text(entry)]));
}

function load(ids: string[]): void {
  merge(
    ids.flatMap((id) => read(id) ?? []),
    "cache",
  );
}

function loadAll(): void {
  unreadable.clear();
  load(idsAmong(safeStorage.keys()));
  // The learner may have cleared the site's data.
  store(unsaved().values());
}

/** Leaves the browser with the text of every editor, and then the most recent work that fits. */
function refill(): void {
  const isOpen = (entry: Entry): number => Number(isVersion(entry) && latest(entry) === entry);
  const ranked = [...entries().values()].sort((a, b) => isOpen(b) - isOpen(a) || latestFirst(a, b));
  let room = ROOM_FOR_SAVED_WORK;
  const fitting: Entry[] = [];
  const spare: string[] = [];
  for (const entry of ranked) {
    if (sizeOf(entry) <= room) {
      room -= sizeOf(entry);
      fitting.push(entry);
    } else if ((read(entry.id)?.at ?? Infinity) <= entry.at) {
      spare.push(PREFIX + entry.id);
    }
  }
  safeStorage.remove(spare);
  store(fitting);
}

export function openCache(): void {
  let needsRefill = false;
  watchMerges((changed, origin) => {
    if (origin === "this-tab") store(changed);
    needsRefill ||= changed.length > (origin === "folder" ? 0 : 1);
    if (origin !== "folder") return;
    if (needsRefill && unsaved().size === 0) {
      needsRefill = false;
      refill();
    }
    const saved = idsAmong(safeStorage.refused()).filter((id) => !unsaved().has(id));
    safeStorage.giveUp(saved.map((id) => PREFIX + id));
  });
  safeStorage.watchOutside((key) => (key === undefined ? loadAll() : load(idsAmong([key]))));
  loadAll();
}

/** Whether there is work that neither the browser nor the data folder holds. */
export function hasWorkOnlyInTab(): boolean {
  return idsAmong(safeStorage.refused()).some((id) => unsaved().has(id));
}

export function unreadableInCache(): string[] {
  return [...unreadable.values()];
}
