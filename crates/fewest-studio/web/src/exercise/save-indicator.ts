import { html, setAttributes, setText } from "../player/elements";
import { saveState } from "../storage/folder";
import { watchSaving } from "../storage/journal";

const WORDS = {
  "in-folder": "Saved",
  "on-its-way": "Saving…",
  "out-of-reach": "Folder out of reach",
  "browser-only": "In this browser only",
  "tab-only": "Not saved",
};

/** "Saving…" stays for this long after a save, or else the words would flicker at each key. */
const LINGER_MILLISECONDS = 600;

/** Says how safe the learner's work is. While it is safe, `remark` may say something else. */
export function saveIndicator(
  remark: () => string | undefined,
  signal: AbortSignal,
): { element: HTMLElement; update(): void } {
  const element = html("span", { class: "save-state muted" });
  let lingering: number | undefined;
  const update = (): void => {
    const state = saveState();
    if (state === "on-its-way") {
      clearTimeout(lingering);
      lingering = setTimeout(() => {
        lingering = undefined;
        update();
      }, LINGER_MILLISECONDS);
    }
    const shown = state === "in-folder" && lingering ? "on-its-way" : state;
    const isSafe = state === "in-folder" || state === "on-its-way";
    setText(element, (isSafe ? remark() : undefined) ?? WORDS[shown]);
    setAttributes(element, { "data-state": state });
  };
  watchSaving(update, signal);
  return { element, update };
}
