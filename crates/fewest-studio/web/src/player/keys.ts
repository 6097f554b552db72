import type { Playback } from "./playback";

function actionFor(event: KeyboardEvent, playback: Playback): (() => void) | undefined {
  const far = event.shiftKey;
  switch (event.key) {
    case " ":
      return () => playback.toggle();
    case "ArrowRight":
      return () => playback.seek((it) => (far ? it.nextMilestone() : it.index + 1));
    case "ArrowLeft":
      return () => playback.seek((it) => (far ? it.previousMilestone() : it.index - 1));
    case "Home":
      return () => playback.seek(() => 0);
    case "End":
      return () => playback.seek((it) => it.last);
    case "+":
    case "=":
      return () => playback.shiftSpeed(1);
    case "-":
      return () => playback.shiftSpeed(-1);
    default:
      return undefined;
  }
}

/** Whether the focused control has a use of its own for the key. */
function belongsTo(control: Element, key: string): boolean {
  if (control.matches("input[type=range]")) return false;
  if (control.matches("input[type=radio]")) return key.startsWith("Arrow");
  if (control.matches("button, summary, input[type=checkbox]")) return key === " ";
  return control.matches("input, textarea, select");
}

function isOnScreen(element: Element): boolean {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height > 0 && bottom > 0 && top < innerHeight;
}

/**
 * Takes keys pressed inside the player, or with nothing focused while the player is on screen.
 * Keys aimed at anything else on the page, such as a code editor, are left alone.
 */
export function listenForKeys(root: HTMLElement, playback: Playback, signal: AbortSignal): void {
  const listener = (event: KeyboardEvent): void => {
    const { target } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(target instanceof Element)) return;
    const ours = root.contains(target)
      ? !belongsTo(target, event.key)
      : target.matches("body, main") && isOnScreen(root);
    const action = ours ? actionFor(event, playback) : undefined;
    if (!action) return;
    event.preventDefault();
    action();
  };
  document.addEventListener("keydown", listener, { signal });
}
