import { changesBetween, type Edit } from "../editor/changes";
import type { Slot, Version } from "./entry";
import { latest, record } from "./journal";

/** Once this many visible characters have been removed, the text that had them is kept. */
const LARGE_LOSS = 30;

function visibleLength(text: string): number {
  return text.replaceAll(/\s/g, "").length;
}

function measure({ before, after }: Edit): { removed: number; inserts: boolean } {
  const sum = { removed: 0, inserts: false };
  changesBetween(before, after).iterChangedRanges((from, to, newFrom, newTo) => {
    sum.removed += visibleLength(before.slice(from, to));
    sum.inserts ||= newTo > newFrom;
  });
  return sum;
}

/**
 * Records what one editor writes. A spell of typing keeps replacing its own version. Anything else
 * (a reload, a reset, a submission, another tab's edit) ends the spell and leaves that version be.
 */
export class DraftWriter {
  private written: Version | undefined;
  private isTyping = false;
  private isErasing = false;
  /** The spell's text before the present run of deletions, unless that is a version already. */
  private beforeErasing: Version | undefined;
  private removedSinceKept = 0;

  constructor(readonly slot: Slot) {}

  type(edit: Edit): void {
    const spell = this.isTyping && this.written === latest(this.slot) ? this.written : undefined;
    const endangered = this.endangeredBy(edit, spell);
    this.written = this.versionOf(edit.after, spell?.id);
    this.isTyping = true;
    if (endangered) record([{ ...endangered, id: crypto.randomUUID() }]);
    record([this.written]);
  }

  /** Makes `source` the latest version, and one that no typing in any tab will replace. */
  keep(source: string): Version {
    this.isTyping = false;
    // An equal text from elsewhere will not do: the tab that wrote it may still be typing over it.
    if (this.written?.source === source && this.written === latest(this.slot)) return this.written;
    this.written = this.versionOf(source);
    record([this.written]);
    return this.written;
  }

  /** The state of the spell that has to be kept, if this edit loses too much of it. */
  private endangeredBy(edit: Edit, spell: Version | undefined): Version | undefined {
    const { removed, inserts } = measure(edit);
    if (!spell || inserts || !this.isErasing) this.beforeErasing = spell;
    this.isErasing = !inserts;
    const fuller = this.beforeErasing;
    this.removedSinceKept = fuller ? this.removedSinceKept + removed : 0;
    if (!fuller) return undefined;

    const halved = 2 * visibleLength(edit.after) < visibleLength(fuller.source);
    if (!edit.pastedOver && !halved && this.removedSinceKept < LARGE_LOSS) return undefined;
    this.beforeErasing = undefined;
    this.removedSinceKept = 0;
    return fuller;
  }

  private versionOf(source: string, id: string = crypto.randomUUID()): Version {
    // Later than every other version, even if a clock was wrong.
    const at = Math.max(Date.now(), (latest(this.slot)?.at ?? 0) + 1);
    return { id, ...this.slot, at, source };
  }
}
