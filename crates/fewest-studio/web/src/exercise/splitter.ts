import { html } from "../player/elements";
import { settings } from "../storage/settings";

const LEAST = 30;
const MOST = 75;
/** The player needs more room than text does, to have its pseudocode beside it. */
const USUAL = { read: 50, watch: 66 };
const KEY_STEPS: Record<string, number> = { ArrowLeft: -2, ArrowRight: 2, Home: -100, End: 100 };

export interface Splitter {
  handle: HTMLElement;
  /** Moves the handle to where it last stood for this activity. */
  suit(activity: keyof typeof USUAL): void;
}

/** The handle between the two panes. It sets `--split`, the left one's share in percent. */
export function splitter(workspace: HTMLElement): Splitter {
  const handle = html("div", {
    class: "splitter",
    role: "separator",
    tabindex: 0,
    "aria-label": "Width of the reading pane",
    "aria-orientation": "vertical",
    "aria-valuemin": LEAST,
    "aria-valuemax": MOST,
  });
  let share = 0;
  let activity: keyof typeof USUAL = "read";
  const resize = (wanted: number): void => {
    share = Math.round(Math.min(MOST, Math.max(LEAST, wanted)) * 10) / 10;
    handle.ariaValueNow = String(share);
    workspace.style.setProperty("--split", `${share}%`);
  };
  const remember = (): void => settings.set(`split.${activity}`, String(share));

  handle.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", ({ pointerId, clientX }) => {
    if (!handle.hasPointerCapture(pointerId)) return;
    const { left, width } = workspace.getBoundingClientRect();
    resize(((clientX - left) / width) * 100);
  });
  handle.addEventListener("lostpointercapture", remember);
  handle.addEventListener("keydown", (event) => {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    resize(share + step);
    remember();
  });
  const suit: Splitter["suit"] = (next) => {
    activity = next;
    resize(Number(settings.get(`split.${activity}`)) || USUAL[activity]);
  };
  return { handle, suit };
}
