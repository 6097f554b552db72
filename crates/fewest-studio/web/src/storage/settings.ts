import { firstKeyOf, ownFolder } from "./binding";
import { local } from "./local";

type Name =
  "token" | "theme" | "language" | `language.${string}` | `split.${string}` | `hints.${string}`;

/** What the browser would not store lasts as long as the page. */
const refused = new Map<string, string>();

/** A choice about one exercise is one person's, and so goes with their data folder. */
export function settingKey(name: string): string {
  const [, topic, exercise] = /^(hints|language)\.(.*)/s.exec(name) ?? [];
  if (exercise === undefined) return `fewest.setting.v1.${name}`;
  return `fewest.setting.v2.${ownFolder()?.id ?? ""}.${topic}.${firstKeyOf(exercise)}`;
}

/** Small choices, which stay in this browser, and for which the last write wins. */
export const settings = {
  get: (name: Name): string | undefined => refused.get(name) ?? local.get(settingKey(name)),
  set(name: Name, value: string): void {
    if (local.set(settingKey(name), value)) refused.delete(name);
    else refused.set(name, value);
  },
};
