import type { Entry } from "../generated";
import { renewed } from "./binding";
import { tolerate } from "./local";

export type Draft = Extract<Entry, { kind: "draft" }>;
/** Any entry but the mark of a deletion. */
export type Work = Exclude<Entry, { kind: "deleted" }>;
/** One state of something that the learner wrote. */
export type Version = Extract<Entry, { kind: "draft" | "input" }>;

/** A place to write in: one exercise in one language, or an exercise's own input. */
export type Slot =
  { kind: "draft"; exercise: string; language: string } | { kind: "input"; exercise: string };

export function isVersion(entry: Entry): entry is Version {
  return entry.kind === "draft" || entry.kind === "input";
}

/** Equal for a slot and for all the work in it. */
export function slotKey(it: Slot | Work): string {
  return JSON.stringify(it.kind === "input" ? [it.exercise] : [it.exercise, it.language]);
}

/** Ties go by id, so that all tabs agree. */
export function latestFirst(a: Entry, b: Entry): number {
  return b.at - a.at || (a.id < b.id ? -1 : 1);
}

/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

function isTime(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value < END_OF_TIME;
}

export type Fields = Record<string, unknown>;

/** The fields of `value` if it is an object, and otherwise none. */
export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? { ...value } : {};
}

export const fieldsIn = (json: string): Fields => fieldsOf(tolerate(() => JSON.parse(json)));

/** The entry that `value` describes, with its known fields in a fixed order, and its key renewed. */
export function asEntry(id: string, value: unknown): Entry | undefined {
  const { kind, exercise: key, language, at, source, draft, verdict } = fieldsOf(value);
  if (!isTime(at)) return undefined;
  if (kind === "deleted") return { id, kind, at };
  if (typeof key !== "string") return undefined;
  const exercise = renewed(key);
  if (kind === "input" && typeof source === "string") return { id, kind, exercise, at, source };
  if (typeof language !== "string") return undefined;
  if (kind === "draft" && typeof source === "string") {
    return { id, kind, exercise, language, at, source };
  }
  if (kind === "submission" && isTime(draft) && typeof verdict === "string") {
    return { id, kind, exercise, language, at, draft, verdict };
  }
  return undefined;
}

export function withoutId({ id: _, ...fields }: Entry): object {
  return fields;
}
