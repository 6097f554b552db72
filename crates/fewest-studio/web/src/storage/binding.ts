// A tab belongs for life to the data folder that it first opens, and to the exercises served then.

import type { News } from "../generated";

let first: Pick<News, "folder" | "exercises"> | undefined;

export function bind({ folder, exercises }: News): void {
  first ??= { folder, exercises };
}

/** Nothing until the work is open, and until then none can be written. */
export const ownFolder = (): News["folder"] | undefined => first?.folder;

const keysOf = (name: string) => first?.exercises.find((keys) => keys.name === name);

/** What the entries of the exercise with this name have as their `exercise`. */
export const keyOf = (name: string): string => keysOf(name)?.current ?? name;

/** Unlike its key, this stays the same when a teacher edits the exercise. */
export const firstKeyOf = (name: string): string => keysOf(name)?.all[0] ?? name;

/** The present form of a key, which may be from before a teacher's edit. */
export const renewed = (key: string): string =>
  first?.exercises.find(({ all }) => all.includes(key))?.current ?? key;
