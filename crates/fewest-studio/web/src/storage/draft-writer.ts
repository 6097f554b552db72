import { changesBetween, type Edit } from "../editor/changes";
import type { Slot, Version } from "./entry";
import { latest, record } from "./journal";

/** Once this many visible characters have been removed, the text that had them is kept. */
const LARGE_LOSS = 30;
/** Fewer visible characters than this, with more typed in their place, were only a slip. */
const SLIP = 5;

function visibleLength(text: string): number {
  return text.replaceAll(/\s/g, "").length;
}

function measure(before: string, after: string) {
  const sum = { removed: 0, added: 0, deletes: false, inserts: false };
  changesBetween(before, after).iterChangedRanges((from, to, newFrom, newTo) => {
    sum.removed += visibleLength(before.slice(from, to));
    sum.added += visibleLength(after.slice(newFrom, newTo));
    sum.deletes ||= to > from;
    sum.inserts ||= newTo > newFrom;
  });
  return sum;
}

/** The last of the peaks, and each earlier one that is more than a step on the way to the next. */
function worthKeeping(peaks: Version[]): Version[] {
  let next: Version | undefined;
  return peaks.toReversed().filter((peak) => {
    const { removed, added } = measure(peak.source, next?.source ?? "");
    if (removed === 0 || removed < Math.min(added, SLIP)) return false;
    next = peak;
    return true;
  });
}

/**
 * Records what one editor writes. A spell of typing keeps replacing its own version. Anything else
 * (a reload, a reset, a submission, another tab's edit) ends the spell and leaves that version be.
 */
export class DraftWriter {
  private written: Version | undefined;
  private isTyping = false;
  private isErasing = false;
  /** The spell's text before each run of deletions since the last version. */
  private peaks: Version[] = [];
  private removedSinceKept = 0;

  constructor(readonly slot: Slot) {}

  type(edit: Edit): void {
    const spell = this.isTyping && this.written === latest(this.slot) ? this.written : undefined;
    const endangered = this.endangeredBy(edit, spell);
    this.written = this.versionOf(edit.after, spell?.id);
    this.isTyping = true;
    record([...endangered.map((peak) => ({ ...peak, id: crypto.randomUUID() })), this.written]);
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

  /** The states of the spell that have to be kept, if with this edit too much has been lost. */
  private endangeredBy(edit: Edit, spell: Version | undefined): Version[] {
    const { removed, deletes, inserts } = measure(edit.before, edit.after);
    const startsRun = edit.pastedOver || (deletes && (inserts || !this.isErasing));
    if (!spell) this.peaks = [];
    else if (startsRun) this.peaks.push(spell);
    this.isErasing = !inserts;
    this.removedSinceKept = this.peaks.length > 0 ? this.removedSinceKept + removed : 0;

    const isHalved = ({ source }: Version) => 2 * visibleLength(edit.after) < visibleLength(source);
    const isLarge = this.removedSinceKept >= LARGE_LOSS || this.peaks.some(isHalved);
    if (!edit.pastedOver && !isLarge) return [];
    this.removedSinceKept = 0;
    return worthKeeping(this.peaks.splice(0));
  }

  private versionOf(source: string, id: string = crypto.randomUUID()): Version {
    // Later than every other version, even if a clock was wrong.
    const at = Math.max(Date.now(), (latest(this.slot)?.at ?? 0) + 1);
    return { id, ...this.slot, at, source };
  }
}
