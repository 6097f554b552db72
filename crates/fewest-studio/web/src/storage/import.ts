import {
  asEntry,
  fieldsOf,
  isVersion,
  latestFirst,
  slotKey,
  type Version,
  type Work,
} from "./entry";
import { FORMAT, VERSION } from "./export";
import { allWork, latest, record } from "./journal";

/** A browser cannot hold a text of much more. */
const MOST_MEGABYTES = 500;
/** Leaves room for the drafts that will have to be later still. */
const LATEST_TIME = Date.UTC(10000, 0);

/** A slot that had one text here and another in the file. */
export interface Conflict {
  theirs: Version;
  theirsIsLater: boolean;
}

export interface Imported {
  added: Work[];
  conflicts: Conflict[];
}

/** Adds what the file has and the journal lacks. A bad file throws, and adds nothing. */
export async function importFile(file: File): Promise<Imported> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`It is over ${MOST_MEGABYTES} MB.`);
  const contentOf = (entry: Work): string => JSON.stringify(asEntry("", entry));
  const listed = parse(decode(new Uint8Array(await file.arrayBuffer())));
  const offered = new Map(listed.map((entry) => [contentOf(entry), entry]));
  for (const entry of allWork()) offered.delete(contentOf(entry));
  const added = [...offered.values()];
  const conflicts = findConflicts(added);
  record(added);
  return { added, conflicts };
}

function findConflicts(added: Work[]): Conflict[] {
  const earliestFirst = added.filter(isVersion).sort(latestFirst).reverse();
  const latestBySlot = new Map(earliestFirst.map((version) => [slotKey(version), version]));
  return [...latestBySlot.values()].flatMap((theirs) => {
    const ours = latest(theirs);
    if (!ours || ours.source === theirs.source) return [];
    return [{ theirs, theirsIsLater: latestFirst(theirs, ours) < 0 }];
  });
}

/** An export is UTF-8, but an editor may have saved it again as UTF-16 with a byte-order mark. */
function decode(bytes: Uint8Array): string {
  const encoding = { 255: "UTF-16LE", 254: "UTF-16BE" }[bytes[0] ?? 0] ?? "UTF-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(
      `It is not valid ${encoding}. It is damaged, or was saved in another encoding.`,
    );
  }
}

function parse(text: string): Work[] {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Error("It is not JSON, or has been cut short. Choose a file made by Export.");
  }
  const { format, version, entries, inputs = [] } = fieldsOf(json);
  if (format !== FORMAT) throw new Error("It is not a file made by the studio's Export.");
  if (typeof version === "number" && version > VERSION) {
    throw new Error(`It is in format ${version}, from a newer fewest. Update fewest to read it.`);
  }
  if (version !== VERSION || !Array.isArray(entries) || !Array.isArray(inputs)) {
    throw new Error("It is damaged.");
  }
  return [...parseList(entries, "entry"), ...parseList(inputs, "input")];
}

function parseList(values: unknown[], noun: string): Work[] {
  return values.map((value, index) => {
    const entry = asEntry(crypto.randomUUID(), value);
    if (entry && entry.kind !== "deleted" && entry.at <= LATEST_TIME) return entry;
    throw new Error(`Its ${noun} ${index + 1} is damaged.`);
  });
}
