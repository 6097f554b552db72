/** The version of stored entries and of exported files. */
export const VERSION = 1;

/** One exercise in one language. */
export interface Slot {
  exercise: string;
  language: string;
}

export interface Draft extends Slot {
  kind: "draft";
  /** Milliseconds since 1970. A slot's latest draft is the one in its editor. */
  at: number;
  source: string;
}

export interface Submission extends Slot {
  kind: "submission";
  at: number;
  /** The `at` of the draft that was judged. */
  draft: number;
  verdict: string;
}

export type Entry = Draft | Submission;

/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

function isTime(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value < END_OF_TIME;
}

/** The fields of `value` if it is an object, and otherwise none. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? { ...value } : {};
}

/** The entry with its known fields in a fixed order, so that equal entries have equal JSON. */
export function asEntry(value: unknown): Entry | undefined {
  const { kind, exercise, language, at, source, draft, verdict } = fieldsOf(value);
  if (typeof exercise !== "string" || typeof language !== "string" || !isTime(at)) return undefined;
  if (kind === "draft" && typeof source === "string") {
    return { kind, exercise, language, at, source };
  }
  if (kind === "submission" && isTime(draft) && typeof verdict === "string") {
    return { kind, exercise, language, at, draft, verdict };
  }
  return undefined;
}
