import { diff } from "@codemirror/merge";
import { Annotation, ChangeSet } from "@codemirror/state";

/** Marks a change that the learner did not type. */
export const supplied = Annotation.define<boolean>();

/** A change that the learner made to a text. */
export interface Edit {
  before: string;
  after: string;
  /** Whether it put more than one character in the place of a selection. */
  pastedOver: boolean;
}

/** Past this depth of search the differences are found roughly, and so still at once. */
const SCAN_LIMIT = 500;

/** Small changes that turn one text into the other. Both have `\n` at the ends of lines. */
export function changesBetween(before: string, after: string): ChangeSet {
  const changes = diff(before, after, { scanLimit: SCAN_LIMIT }).map((change) => ({
    from: change.fromA,
    to: change.toA,
    insert: after.slice(change.fromB, change.toB),
  }));
  return ChangeSet.of(changes, before.length, "\n");
}
