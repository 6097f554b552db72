// The browser holds a change only until its data folder has it, and shows it to that folder's
// other tabs. A key names one state of one entry, so no tab can remove what it has not seen.

import type { DataFolder, Entry } from "../generated";
import { ownFolder } from "./binding";
import { asEntry, type Fields, fieldsIn, fieldsOf } from "./entry";
import { entries, record, unsaved, watchSaving } from "./journal";
import { local } from "./local";
import { OLD_INPUT, oldEntries, retireOldStorage } from "./old-storage";

const VERSION = 2;
const PREFIX = "fewest.waiting.";

export interface Parcel {
  key: string;
  entry: Entry;
  /** Format 1 did not say. */
  folder: DataFolder | undefined;
}

/** What the browser holds for this tab's folder, by key. */
const held = new Map<string, Entry>();
/** What it holds for other folders, or for none that is known. */
export let foreignWork: Parcel[] = [];
/** Why each value that this release cannot read is left as it is. */
export const unreadableInBrowser = new Set<string>();

const keyOf = ({ id, at }: Entry): string => `${PREFIX}${ownFolder()?.id}.${id}.${at}`;
const isParcel = (key: string): boolean => key.startsWith(PREFIX);
const isOwn = ({ folder }: Parcel): boolean => folder?.id === ownFolder()?.id;

function read(key: string, stored: Fields): Parcel[] {
  const { id, path } = fieldsOf(stored.folder);
  const folder = typeof id === "string" && typeof path === "string" ? { id, path } : undefined;
  const entry = asEntry(String(stored.id), stored);
  if (entry && stored.version === (folder ? VERSION : 1)) return [{ key, entry, folder }];
  const isNewer = typeof stored.version === "number" && stored.version > VERSION;
  const reason = isNewer ? `is in format ${stored.version}, from a newer fewest` : "is damaged";
  unreadableInBrowser.add(`An entry in this browser ${reason}`);
  return [];
}

/** Stores what the folder lacks, newest first. Then removes what it has, or what is superseded. */
function settle(): void {
  for (const entry of [...unsaved.values()].reverse()) {
    const key = keyOf(entry);
    if (held.has(key)) continue;
    const text = JSON.stringify({ version: VERSION, folder: ownFolder(), ...entry });
    if (!local.set(key, text)) break;
    held.set(key, entry);
  }
  for (const [key, { id }] of held) {
    const waiting = unsaved.get(id);
    if (waiting && (keyOf(waiting) === key || !held.has(keyOf(waiting)))) continue;
    local.remove(key);
    held.delete(key);
  }
}

/** Makes the parcels work of this tab's folder, or else has them removed from the browser. */
export function claim(parcels: Parcel[], fate: "keep" | "delete" = "keep"): void {
  for (const { key, entry } of parcels) held.set(key, entry);
  foreignWork = foreignWork.filter(({ key }) => !held.has(key));
  if (foreignWork.every(({ folder }) => folder)) retireOldStorage();
  record(fate === "keep" ? parcels.map(({ entry }) => entry) : []);
}

function scan(): void {
  held.clear();
  unreadableInBrowser.clear();
  const old = oldEntries().flatMap(([key, fields]) => read(key, fields));
  const waiting = local
    .all()
    .flatMap(([key, text]) => (isParcel(key) ? read(key, fieldsIn(text)) : []));
  foreignWork = [...old, ...waiting];
  // Format 1 has copies of its folder's entries, or else may show that it never had a folder.
  const ownsOld = old.some(({ key, entry }) => entries.has(entry.id) || key.startsWith(OLD_INPUT));
  claim([...(ownsOld ? old : []), ...waiting.filter(isOwn)]);
}

export function openOutbox(): void {
  const arrived: Parcel[] = [];
  addEventListener("storage", ({ key, newValue }) => {
    if (key === null) return scan();
    if (!isParcel(key) || newValue === null) return;
    // An import in another tab comes as thousands of events.
    if (arrived.length === 0) setTimeout(() => claim(arrived.splice(0)));
    arrived.push(...read(key, fieldsIn(newValue)).filter(isOwn));
  });
  // A page that was frozen has missed events, and clearing the site's data may have sent none.
  for (const event of ["pageshow", "focus", "pagehide"]) addEventListener(event, scan);
  scan();
}

/** Whether there is work that neither the browser nor the data folder holds. */
export function hasWorkOnlyInTab(): boolean {
  return [...unsaved.values()].some((entry) => !held.has(keyOf(entry)));
}

// Before any other listener, which may ask how safe the work is.
watchSaving(settle);
