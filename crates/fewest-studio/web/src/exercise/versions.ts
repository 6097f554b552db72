import { listing } from "../editor/syntax";
import { html } from "../player/elements";
import { badge, button, counted, fold } from "../shell/widgets";
import { latestFirst, type Slot, type Version } from "../storage/entry";
import { discard, versions, workIn } from "../storage/journal";
import { lookOf } from "./verdict";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
const ROWS_AT_A_TIME = 50;
const PREVIEW = { lines: 2, columns: 200 };

/** A text, with every time that it was kept. */
interface Row {
  source: string;
  at: number;
  copies: Version[];
  /** Its best, or else its latest. */
  verdict: string | undefined;
  /** When it was last accepted. Restoring it makes a later copy, and leaves this as it is. */
  acceptedAt: number | undefined;
}

export interface VersionsOptions {
  title: string;
  slot: Slot;
  /** The text before anything was written, with which the first version is compared. */
  original: string;
  /** Shown under the title. */
  about: (Node | string)[];
  /** True for another slot than the editor's, so that its latest text can be restored too. */
  isElsewhere?: boolean;
  /** Shown in place of an empty list. */
  none: string;
  restore(source: string): void;
}

function rowsOf(slot: Slot): Row[] {
  const submissions = workIn(slot).filter((entry) => entry.kind === "submission");
  const judged = Map.groupBy(submissions, ({ draft }) => draft);
  return [...Map.groupBy(versions(slot), ({ source }) => source)].map(([source, copies]) => {
    const verdicts = copies.flatMap(({ at }) => judged.get(at) ?? []).sort(latestFirst);
    const acceptance = verdicts.find(isAccepted);
    const verdict = (acceptance ?? verdicts[0])?.verdict;
    return { source, at: copies[0]?.at ?? 0, copies, verdict, acceptedAt: acceptance?.at };
  });
}

/** The first lines that the version before it lacks, which are what tells the two apart. */
function preview(source: string, previous: string): HTMLElement {
  const linesOf = (text: string): string[] => text.split("\n").flatMap((it) => it.trim() || []);
  const old = new Set(linesOf(previous));
  const lines = linesOf(source);
  const added = lines.filter((line) => !old.has(line));
  const shown = (added.length > 0 ? added : lines).slice(0, PREVIEW.lines);
  const text = shown.map((line) => line.slice(0, PREVIEW.columns)).join("\n");
  return html("span", { class: "version-preview one-line" }, text || "(empty)");
}

/** Shows every version of a slot in a dialog, from which one can be restored or deleted. */
export function showVersions(options: VersionsOptions): HTMLDialogElement {
  const { title, slot, original, about, none } = options;
  const dialog = html("dialog", { class: "card versions", "aria-labelledby": "versions-title" });
  const close = button("Close", "cross", () => dialog.close(), "quiet");
  const list = html("div");
  const more = button("Show older versions", undefined, () => extend()?.focus(), "more");
  const onlyAccepted = html("input", { type: "checkbox" });
  const rows = rowsOf(slot);
  let waiting: Row[] = [];

  const restore = ({ source }: Row): void => {
    options.restore(source);
    dialog.close();
  };

  const rowView = (row: Row): HTMLElement => {
    const index = rows.indexOf(row);
    const isInEditor = index === 0 && !options.isElsewhere;
    const summary = [
      row.at === 0 ? "Undated" : WHEN.format(row.at),
      isInEditor ? badge({ title: "In the editor", tone: "accent" }) : "",
      row.verdict ? badge(lookOf(row.verdict)) : "",
      html("span", { class: "muted" }, counted(row.source.trimEnd().split("\n").length, "line")),
      preview(row.source, rows[index + 1]?.source ?? original),
    ];
    const remove = (): void => {
      if (!confirm("Delete this version for good?")) return;
      discard(row.copies);
      rows.splice(rows.indexOf(row), 1);
      element.remove();
      shortcuts.hidden = !rows.some(isAccepted);
      if (shortcuts.hidden && onlyAccepted.checked) onlyAccepted.click();
      close.focus();
    };
    const actions = html(
      "div",
      { class: "row version-actions", hidden: isInEditor },
      button("Restore", "reset", () => restore(row), "primary"),
      button("Delete", undefined, remove),
    );
    const language = slot.kind === "draft" ? slot.language : "";
    const element = fold(summary, () => [listing(row.source, language), actions]);
    return element;
  };

  /** Adds the next rows, and returns the heading of the first. */
  const extend = (): HTMLElement | null | undefined => {
    const added = waiting.splice(0, ROWS_AT_A_TIME).map(rowView);
    list.append(...added);
    more.hidden = waiting.length === 0;
    return added[0]?.querySelector("summary");
  };
  const fill = (): void => {
    waiting = rows.filter((row) => !onlyAccepted.checked || isAccepted(row));
    list.replaceChildren(rows.length > 0 ? "" : html("p", { class: "empty" }, none));
    extend();
  };
  const restoreAccepted = (): void => {
    const [last] = rows
      .filter(isAccepted)
      .sort((a, b) => (b.acceptedAt ?? 0) - (a.acceptedAt ?? 0));
    if (last) restore(last);
  };
  const shortcuts = html(
    "div",
    { class: "row version-shortcuts", hidden: !rows.some(isAccepted) },
    button("Restore the last accepted", "check", restoreAccepted),
    html("label", {}, onlyAccepted, "Show only accepted"),
  );
  onlyAccepted.addEventListener("change", fill);
  fill();

  dialog.append(
    html("div", { class: "dialog-bar" }, html("h2", { id: "versions-title" }, title), close),
    ...about,
    shortcuts,
    list,
    more,
  );
  const shown = new AbortController();
  addEventListener("hashchange", () => dialog.close(), { signal: shown.signal });
  dialog.addEventListener("close", () => {
    shown.abort();
    dialog.remove();
  });
  // Not in a pane, which a narrow screen may hide while the dialog still blocks the page.
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

function isAccepted({ verdict }: Pick<Row, "verdict">): boolean {
  return verdict === "accepted";
}
