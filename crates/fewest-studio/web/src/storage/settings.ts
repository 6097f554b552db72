import { safeStorage } from "./safe-storage";

export const SETTING_PREFIX = "setting.v1.";

type Name =
  "token" | "theme" | "language" | `language.${string}` | `split.${string}` | `hints.${string}`;

/** Small choices, which stay in this browser, and for which the last write wins. */
export const settings = {
  get: (name: Name): string | undefined => safeStorage.get(SETTING_PREFIX + name),
  set: (name: Name, value: string): void => safeStorage.set([[SETTING_PREFIX + name, value]]),
};
