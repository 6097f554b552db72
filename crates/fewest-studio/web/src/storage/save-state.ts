import { status, watchStatus } from "../server/connection";
import { hasWorkOnlyInTab } from "./cache";
import { folderState, watchFolder } from "./folder";
import { unsaved, watchMerges } from "./journal";
import { safeStorage } from "./safe-storage";

/** Where the least safe piece of work is. */
export type SaveState = "in-folder" | "on-its-way" | "browser-only" | "tab-only";

export function saveState(): SaveState {
  if (unsaved().size === 0) return "in-folder";
  if (status() === "ready" && folderState().failure === undefined) return "on-its-way";
  return hasWorkOnlyInTab() ? "tab-only" : "browser-only";
}

/** Calls `listener` now, and whenever anything about saving may have changed. */
export function watchSaving(listener: () => void, signal?: AbortSignal): void {
  watchMerges(() => listener(), signal);
  watchStatus(listener, signal);
  watchFolder(listener, signal);
  safeStorage.watch(listener, signal);
  listener();
}
