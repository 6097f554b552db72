// Keeps the journal and the server's data folder alike, with one request under way at a time.

import type { News } from "../generated/News";
import { post, status, watchStatus } from "../server/connection";
import { messageOf } from "../shell/widgets";
import { asEntry, type Entry, sizeOf } from "./entry";
import { entries, markUnsaved, merge, unsaved, watchMerges } from "./journal";

/** In characters. A long backlog goes in parts, so that fresh typing never waits long behind it. */
const BATCH_SIZE = 100_000;
const RETRY_MILLISECONDS = 2000;

interface FolderState {
  path?: string;
  /** Why the running server could not read or write the folder. */
  failure?: string;
  unreadable: string[];
}

const changes = new EventTarget();
let state: FolderState = { unreadable: [] };
let wantsNews = true;
let isBusy = false;

export function folderState(): FolderState {
  return state;
}

export function watchFolder(listener: () => void, signal?: AbortSignal): void {
  changes.addEventListener("change", listener, signal && { signal });
}

async function fetchNews(): Promise<void> {
  const saved = [...entries().values()].filter(({ id }) => !unsaved().has(id));
  const known = Object.fromEntries(saved.map(({ id, at }) => [id, at]));
  const news: News = await (await post("work/news", known)).json();
  state = { ...state, path: news.folder, unreadable: news.unreadable };
  markUnsaved(news.missing);
  merge(
    news.entries.flatMap((entry) => asEntry(entry.id, entry) ?? []),
    "folder",
  );
}

async function saveBatch(): Promise<void> {
  const waiting = [...unsaved().values()];
  let room = BATCH_SIZE;
  const lastLeftOut = waiting.findLastIndex((entry) => {
    room -= sizeOf(entry);
    return room < 0;
  });
  const batch: Entry[] = waiting.slice(Math.min(lastLeftOut + 1, waiting.length - 1));
  await post("work/save", batch);
  merge(batch, "folder");
}

/** Makes the next request that is due. It resolves when that one ends, and the rest follow. */
async function advance(): Promise<void> {
  if (isBusy || status() !== "ready" || !(wantsNews || unsaved().size > 0)) return;
  const request = wantsNews ? fetchNews : saveBatch;
  isBusy = true;
  wantsNews = false;
  let succeeded = true;
  try {
    await request();
    if (request === saveBatch || unsaved().size === 0) state = { ...state, failure: undefined };
  } catch (error) {
    succeeded = false;
    // A folder that fails may come back without what it held.
    wantsNews = true;
    state = { ...state, failure: status() === "ready" ? messageOf(error) : undefined };
  }
  isBusy = false;
  changes.dispatchEvent(new Event("change"));
  if (succeeded) void advance();
}

/** Resolves once the folder's work is in the journal, or is found to be out of reach. */
export function openFolder(): Promise<void> {
  const catchUp = (): void => {
    wantsNews = true;
    void advance();
  };
  // After a failure it is the timer that tries again, and not each key.
  watchMerges(() => state.failure === undefined && void advance());
  watchStatus(catchUp);
  // Another browser, or a studio on another port, may have written meanwhile.
  addEventListener("focus", catchUp);
  setInterval(advance, RETRY_MILLISECONDS);
  return advance();
}
