import { asEntry, type Entry, fieldsOf, VERSION } from "./entry";
import { drafts, entries, record } from "./journal";

const FORMAT = "fewest-studio";
const LARGEST_FILE = 20 * 2 ** 20;
/** Leaves room for the drafts that will have to be later still. */
const LATEST_TIME = Date.UTC(10000, 0);

export function downloadBackup(): void {
  const backup = { format: FORMAT, version: VERSION, entries: entries() };
  const file = new Blob([`${JSON.stringify(backup, null, 2)}\n`], { type: "application/json" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `fewest-studio-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export interface Imported {
  added: Entry[];
  /** How many slots had one text here and another in the file. */
  conflicts: number;
}

/** Adds what the file has and this browser lacks. A bad file throws, and adds nothing. */
export async function importBackup(file: File): Promise<Imported> {
  if (file.size > LARGEST_FILE) throw new Error("It is over 20 MB, which no export is.");
  // Unlike `File.text`, a `FileReader` honours a UTF-16 byte-order mark.
  const text = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error("The browser could not read it."));
    reader.readAsText(file);
  });
  const offered = new Map(parse(text).map((entry) => [JSON.stringify(entry), entry]));
  for (const entry of entries()) offered.delete(JSON.stringify(asEntry(entry)));
  const added = [...offered.values()];
  const conflicts = countConflicts(added);
  record(added);
  return { added, conflicts };
}

function countConflicts(added: Entry[]): number {
  const latestBySlot = new Map(
    added
      .filter((entry) => entry.kind === "draft")
      .sort((a, b) => a.at - b.at)
      .map((draft) => [JSON.stringify([draft.exercise, draft.language]), draft]),
  );
  return [...latestBySlot.values()].filter(
    (theirs) => (drafts(theirs)[0] ?? theirs).source !== theirs.source,
  ).length;
}

function parse(text: string): Entry[] {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Error("It is not JSON, or has been cut short. Choose a file made by Export.");
  }
  const { format, version, entries: listed } = fieldsOf(json);
  if (format !== FORMAT) throw new Error("It is not a file made by the studio's Export.");
  if (typeof version === "number" && version > VERSION) {
    throw new Error(`It is in format ${version}, from a newer fewest. Update fewest to read it.`);
  }
  if (version !== VERSION || !Array.isArray(listed)) throw new Error("It is damaged.");
  return listed.map((value, index) => {
    const entry = asEntry(value);
    if (!entry || entry.at > LATEST_TIME) throw new Error(`Its entry ${index + 1} is damaged.`);
    return entry;
  });
}
