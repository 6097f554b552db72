import { shelf } from "./shelf";

type Name =
  "token" | "theme" | "language" | `split.${string}` | `hints.${string}` | `input.${string}`;

/** Small choices, for which the last write wins. */
export const settings = {
  get: (name: Name): string | undefined => shelf.get(`setting.v1.${name}`),
  set: (name: Name, value: string): void => shelf.update({ [`setting.v1.${name}`]: value }),
};
