import type { Step } from "../../generated";
import { html, setAttributes, setText } from "../elements";

const HEADINGS: Record<Step["kind"], string> = {
  start: "Start",
  visit: "Visit",
  chute: "Chute",
  try: "No gain",
  lower: "New cost",
  drop: "Drop",
  level: "Level",
  sweep: "Sweep",
  extend: "Farther",
  window: "Window",
  call: "Call",
  return: "Return",
  finish: "Answer",
  walk: "Route",
};

/** One sentence for the current step. */
export class Narration {
  private readonly heading = html("span", { class: "pl-kind" });
  private readonly sentence = html("span", { class: "pl-sentence", "aria-atomic": "true" });
  /** Shown only where the pseudocode has to go below, out of sight. */
  private readonly line = html("span", { class: "pl-line", "aria-hidden": "true" });
  readonly element = html("p", { class: "pl-narration" }, this.heading, this.line, this.sentence);

  show(step: Step, code: string[], playing: boolean): void {
    setAttributes(this.heading, { "data-kind": step.kind });
    setText(this.heading, HEADINGS[step.kind]);
    setText(this.line, code[step.line]?.trim() ?? "");
    // A screen reader could not keep up with playback, so it hears only the steps paused on.
    setAttributes(this.sentence, { "aria-live": playing ? "off" : "polite" });
    setText(this.sentence, step.say);
  }
}
