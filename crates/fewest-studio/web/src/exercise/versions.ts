import { listing } from "../editor/syntax";
import { html } from "../player/elements";
import { button, counted, fold } from "../shell/widgets";
import type { Draft, Slot } from "../storage/entry";
import { discard, drafts, submissions } from "../storage/journal";
import { verdictBadge } from "./verdict";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

/** Shows every draft of a slot in a dialog, from which one can be restored or deleted. */
export function showVersions(
  host: HTMLElement,
  slot: Slot,
  restore: (source: string) => void,
): void {
  const dialog = html("dialog", { class: "card versions", "aria-labelledby": "versions-title" });
  const close = button("Close", "cross", () => dialog.close(), "quiet");
  const judged = submissions(slot);

  const row = (draft: Draft, index: number): HTMLElement => {
    const verdict = judged.find((submission) => submission.draft === draft.at)?.verdict;
    const summary = [
      WHEN.format(draft.at),
      index === 0 ? html("span", { class: "badge accent" }, "In the editor") : "",
      verdict ? verdictBadge(verdict) : "",
      html("span", { class: "muted" }, counted(draft.source.trimEnd().split("\n").length, "line")),
    ];
    const bringBack = (): void => {
      restore(draft.source);
      dialog.close();
    };
    const remove = (): void => {
      if (!confirm("Delete this version for good?")) return;
      discard(draft);
      element.remove();
      close.focus();
    };
    const actions = html(
      "div",
      { class: "row version-actions", hidden: index === 0 },
      button("Restore", "reset", bringBack, "primary"),
      button("Delete", undefined, remove),
    );
    const element = fold(summary, () => [listing(draft.source, draft.language), actions]);
    return element;
  };

  const rows = drafts(slot).map(row);
  const about =
    "Your text is kept here whenever you submit, reset, import, delete a large part of it, or go " +
    "on in another tab or visit.";
  dialog.append(
    html("div", { class: "dialog-bar" }, html("h2", { id: "versions-title" }, "Versions"), close),
    html("p", { class: "muted" }, about),
    ...(rows.length > 0 ? rows : [html("p", { class: "empty" }, "You have not written any yet.")]),
  );
  dialog.addEventListener("close", () => dialog.remove());
  host.append(dialog);
  dialog.showModal();
}
