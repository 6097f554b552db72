import type { Way } from "./history";
import { MOVES, type Playback } from "./playback";

export interface KeyTargets {
  root: HTMLElement;
  /** Takes the focus from a control that only a pointer put it on. */
  stage: HTMLElement;
  playback: Playback;
  /** Undoes or redoes, where the input can be changed. */
  go: ((way: Way) => void) | undefined;
}

type Action = () => void;

function playbackAction(event: KeyboardEvent, playback: Playback): Action | undefined {
  const actions: Record<string, Action> = {
    " ": () => playback.toggle(),
    ArrowRight: () => playback.seek(event.shiftKey ? MOVES.levelForward : MOVES.forward),
    ArrowLeft: () => playback.seek(event.shiftKey ? MOVES.levelBack : MOVES.back),
    Home: () => playback.seek(MOVES.first),
    End: () => playback.seek(MOVES.last),
    "+": () => playback.shiftSpeed(1),
    "=": () => playback.shiftSpeed(1),
    "-": () => playback.shiftSpeed(-1),
  };
  return actions[event.key];
}

function actionFor(event: KeyboardEvent, { playback, go }: KeyTargets): Action | undefined {
  if (event.altKey) return undefined;
  if (!event.ctrlKey && !event.metaKey) return playbackAction(event, playback);
  const key = event.key.toLowerCase();
  if (key === "z") return go && (() => go(event.shiftKey ? "future" : "past"));
  return key === "y" && event.ctrlKey ? go && (() => go("future")) : undefined;
}

/** The controls whose work is done by one click. */
const CLICKED = "button, input[type=checkbox], input[type=radio]";

/** Whether the focused control has a use of its own for the key. */
function belongsTo(control: Element, key: string): boolean {
  if (control.matches("input[type=range]")) return false;
  if (control.matches("input[type=radio]")) return key.startsWith("Arrow");
  if (control.matches(CLICKED)) return key === " ";
  return control.matches("input, textarea, select");
}

function isOnScreen(element: Element): boolean {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height > 0 && bottom > 0 && top < innerHeight;
}

/** The controls last reached by pointer and not by Tab. Whoever clicked one is done with it. */
function trackPointed({ root, stage }: KeyTargets): WeakSet<EventTarget> {
  const pointed = new WeakSet<EventTarget>();
  root.addEventListener("pointerdown", ({ target }) => {
    if (!(target instanceof Element)) return;
    const control = target.closest(`${CLICKED}, select`) ?? target.closest("label")?.control;
    if (control) pointed.add(control);
  });
  root.addEventListener("keyup", ({ key, target }) => {
    if (key === "Tab" && target) pointed.delete(target);
  });
  root.addEventListener("change", ({ target }) => {
    const chosen = target instanceof HTMLSelectElement && !target.form && pointed.delete(target);
    if (chosen) stage.focus({ preventScroll: true });
  });
  return pointed;
}

/**
 * Takes the keys that the focused element has no use for: inside the player, and, while it is on
 * screen, on a link or on what surrounds it. A code editor, say, keeps all of its own.
 */
export function listenForKeys(targets: KeyTargets, signal: AbortSignal): void {
  const { root, stage } = targets;
  const pointed = trackPointed(targets);
  const listener = (event: KeyboardEvent): void => {
    const { target } = event;
    const action = actionFor(event, targets);
    if (!action || event.defaultPrevented || !(target instanceof Element)) return;
    if (!root.contains(target)) {
      if (!(target.contains(root) || target.matches("a[href]")) || !isOnScreen(root)) return;
    } else if (target.matches(CLICKED) && pointed.delete(target)) {
      stage.focus({ preventScroll: true });
    } else if (belongsTo(target, event.key)) return;
    event.preventDefault();
    action();
  };
  document.addEventListener("keydown", listener, { signal });
}
