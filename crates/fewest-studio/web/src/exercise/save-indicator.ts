import { html, setAttributes, setText } from "../player/elements";
import { hasWorkOnlyInTab } from "../storage/cache";
import { saveState, watchSaving } from "../storage/save-state";

function words(): string {
  switch (saveState()) {
    case "in-folder":
      return "Saved";
    case "on-its-way":
      // The browser has it already, and other words would flicker at each key.
      return hasWorkOnlyInTab() ? "Saving…" : "Saved";
    case "browser-only":
      return "In this browser only";
    case "tab-only":
      return "Not saved";
  }
}

/** Says how safe the learner's work is. While it is safe, `remark` may say something else. */
export function saveIndicator(
  remark: () => string | undefined,
  signal: AbortSignal,
): { element: HTMLElement; update(): void } {
  const element = html("span", { class: "save-state" });
  const update = (): void => {
    const state = saveState();
    const isSafe = state === "in-folder" || state === "on-its-way";
    setText(element, (isSafe ? remark() : undefined) ?? words());
    setAttributes(element, { "data-state": state });
  };
  watchSaving(update, signal);
  return { element, update };
}
