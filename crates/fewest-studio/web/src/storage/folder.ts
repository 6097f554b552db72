// Keeps the journal and the tab's data folder alike.

import type { Entry, News, NewsRequest, Saved, SaveRequest } from "../generated";
import { post, status, watchStatus } from "../server/connection";
import { bind, ownFolder } from "./binding";
import { asEntry, isVersion } from "./entry";
import { announceSaving, entries, markUnsaved, record, unsaved, watchSaving } from "./journal";
import { hasWorkOnlyInTab, openOutbox } from "./outbox";

/** Roughly, in characters. A long backlog goes in parts, so that fresh typing never waits long behind it. */
const BATCH_SIZE = 100_000;
const MILLISECONDS = { betweenChecks: 2000, untilOverdue: 3000 };

/** Why the running server did not read or write the folder. */
export let failure: unknown;
export let unreadableInFolder: string[] = [];
/** The folder's stamp, unless it has changed in a way that this tab has not seen. */
let stamp: string | undefined;
/** A suspended server neither answers nor refuses. */
let request: "none" | "sent" | "overdue" = "none";

/** Where the least safe piece of work is. */
export function saveState() {
  if (unsaved.size === 0) return failure ? "out-of-reach" : "in-folder";
  if (status() === "ready" && !failure && request !== "overdue") return "on-its-way";
  return hasWorkOnlyInTab() ? "tab-only" : "browser-only";
}

/** Once this resolves, the journal has all that the folder has. */
export async function fetchNews(signal?: AbortSignal): Promise<News> {
  const saved = [...entries.values()].filter(({ id }) => !unsaved.has(id));
  const known = Object.fromEntries(saved.map(({ id, at }) => [id, at]));
  const body: NewsRequest = { folder: ownFolder()?.id ?? null, known };
  const news: News = await (await post("work/news", body, signal)).json();
  const isFirst = !ownFolder();
  bind(news);
  stamp = news.stamp;
  unreadableInFolder = news.unreadable;
  markUnsaved(news.missing);
  const found = news.entries.flatMap((entry) => asEntry(entry.id, entry) ?? []);
  record(found, "folder");
  if (isFirst) openOutbox();
  return news;
}

/** With nothing to save, this still finds out whether the folder has changed. */
async function saveBatch(): Promise<void> {
  const batch: Entry[] = [];
  let room = BATCH_SIZE;
  for (const entry of [...unsaved.values()].reverse()) {
    room -= 200 + (isVersion(entry) ? entry.source.length : 0);
    if (room < 0 && batch.length > 0) break;
    batch.push(entry);
  }
  const body: SaveRequest = { folder: ownFolder()?.id ?? "", entries: batch };
  const { before, after }: Saved = await (await post("work/save", body)).json();
  stamp = before === stamp ? after : undefined;
  failure = undefined;
  record(batch, "folder");
}

/** Makes the next request, unless one is under way. */
async function advance(): Promise<void> {
  if (request !== "none" || status() !== "ready") return;
  request = "sent";
  const timer = setTimeout(() => {
    request = "overdue";
    announceSaving();
  }, MILLISECONDS.untilOverdue);
  await (stamp === undefined ? fetchNews() : saveBatch()).catch((error: unknown) => {
    failure = status() === "ready" ? error : undefined;
  });
  clearTimeout(timer);
  request = "none";
  announceSaving();
}

/** Resolves once the folder's work is in the journal, or is found to be out of reach for now. */
export function openFolder(): Promise<void> {
  const first = advance();
  // After a failure it is the timer that tries again, and not each key.
  watchSaving(() => !failure && (stamp === undefined || unsaved.size > 0) && advance());
  setInterval(() => (!document.hidden || failure) && advance(), MILLISECONDS.betweenChecks);
  addEventListener("focus", advance);
  return first;
}

watchStatus(announceSaving);
