import { connect } from "../server/connection";
import { hasWorkOnlyInTab, openCache } from "./cache";
import { openFolder } from "./folder";
import { record, versions } from "./journal";
import { safeStorage } from "./safe-storage";
import { SETTING_PREFIX } from "./settings";

const OLD_INPUT = `${SETTING_PREFIX}input.`;

/** Release 0.1 kept each own input as a setting. It has no date, so it counts as the oldest. */
function adoptOldInputs(): void {
  const keys = safeStorage.keys().filter((key) => key.startsWith(OLD_INPUT));
  for (const key of keys) {
    const slot = { kind: "input", exercise: key.slice(OLD_INPUT.length) } as const;
    const source = safeStorage.get(key) ?? "";
    if (versions(slot).some((it) => it.source === source)) continue;
    record([{ id: crypto.randomUUID(), ...slot, at: 0, source }]);
  }
  if (!hasWorkOnlyInTab()) safeStorage.remove(keys);
}

/** Fills the journal from the browser and the data folder, and keeps both up to date. */
export async function openStorage(): Promise<void> {
  openCache();
  await connect();
  await openFolder();
  adoptOldInputs();
}
