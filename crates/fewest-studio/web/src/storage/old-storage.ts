// Browser storage in format 1, which named no data folder.

import { type Fields, fieldsIn } from "./entry";
import { local, tolerate } from "./local";
import { settingKey } from "./settings";

const SETTING = "fewest.setting.v1.";
/** An own input was a setting until there were data folders. */
export const OLD_INPUT = `${SETTING}input.`;
const ENTRY = "fewest.entry.";
const OVERFLOW = "fewest.held.v1";

/** What a full browser refused was in session storage, or else in the tab's history entry. */
const overflow = new Map<string, string>(
  tolerate(() => JSON.parse(sessionStorage.getItem(OVERFLOW) ?? "")) ??
    (history.state instanceof Map ? history.state : []),
);
const inputIds = new Map<string, string>();

/** The key and the fields of each entry. An input has no date, so it counts as the oldest. */
export function oldEntries(): [string, Fields][] {
  const values = new Map(local.all());
  for (const [key, text] of overflow) values.set(`fewest.${key}`, text);
  return [...values].flatMap(([key, text]): [string, Fields][] => {
    if (key.startsWith(ENTRY)) return [[key, { ...fieldsIn(text), id: key.slice(ENTRY.length) }]];
    if (!key.startsWith(OLD_INPUT)) return [];
    const id = inputIds.get(key) ?? crypto.randomUUID();
    inputIds.set(key, id);
    const exercise = key.slice(OLD_INPUT.length);
    return [[key, { version: 1, id, kind: "input", exercise, at: 0, source: text }]];
  });
}

/** Once its entries are dealt with, gives the settings to this tab's folder. */
export function retireOldStorage(): void {
  for (const [key, value] of local.all().filter(([key]) => key.startsWith(SETTING))) {
    const newKey = settingKey(key.slice(SETTING.length));
    if (newKey !== key && local.set(newKey, value)) local.remove(key);
  }
  if (overflow.size > 0) history.replaceState(null, "");
  overflow.clear();
  tolerate(() => sessionStorage.removeItem(OVERFLOW));
}
