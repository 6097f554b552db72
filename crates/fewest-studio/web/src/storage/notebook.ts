import type { Draft, Slot } from "./entry";
import { drafts, record } from "./journal";

/**
 * One editor's hand in the journal. A spell of typing keeps superseding its own draft. Anything
 * else (a reset, a submission, another tab's edit) ends the spell, and leaves that draft behind
 * as an earlier version.
 */
export class Notebook {
  private typing: Draft | undefined;

  constructor(readonly slot: Slot) {}

  latest(): Draft | undefined {
    return drafts(this.slot)[0];
  }

  type(source: string): void {
    const superseded = this.typing === this.latest() ? this.typing : undefined;
    this.typing = this.draftOf(source);
    record([this.typing], superseded);
  }

  /** Makes `source` the latest draft, and one that later typing will not supersede. */
  keep(source: string): Draft {
    this.typing = undefined;
    const latest = this.latest();
    if (latest?.source === source) return latest;
    const draft = this.draftOf(source);
    record([draft]);
    return draft;
  }

  /** Ends the spell of typing. */
  turnPage(): void {
    this.typing = undefined;
  }

  private draftOf(source: string): Draft {
    // Later than every other draft, even if a clock was wrong.
    const at = Math.max(Date.now(), (this.latest()?.at ?? 0) + 1);
    const { exercise, language } = this.slot;
    return { kind: "draft", exercise, language, at, source };
  }
}
