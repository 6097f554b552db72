import type { Scene, Step } from "../../generated";
import { capitalised } from "../../shell/widgets";
import { html, setAttributes, setText } from "../elements";

/** Any other step is headed by its kind. */
const HEADINGS: Partial<Record<Step["kind"], string>> = {
  try: "No gain",
  lower: "New cost",
  join: "Add",
  pick: "Sort",
  put: "Sort",
  extend: "Farther",
  finish: "Answer",
  walk: "Route",
};

/** A diagram's states have no costs, and its moves fail only where they are barred. */
const DIAGRAM_HEADINGS: typeof HEADINGS = { ...HEADINGS, try: "Blocked", lower: "New" };

/** One sentence for the current step. */
export class Narration {
  private readonly heading = html("span", { class: "pl-kind" });
  private readonly sentence = html("span", { class: "pl-sentence", "aria-atomic": "true" });
  /** Shown only where the pseudocode has to go below, out of sight. */
  private readonly line = html("span", { class: "pl-line muted one-line", "aria-hidden": "true" });
  readonly element = html("p", { class: "pl-narration" }, this.heading, this.line, this.sentence);

  show(step: Step, { code, subject }: Scene, playing: boolean): void {
    const headings = subject.puzzle === "diagram" ? DIAGRAM_HEADINGS : HEADINGS;
    setAttributes(this.heading, { "data-kind": step.kind });
    setText(this.heading, headings[step.kind] ?? capitalised(step.kind));
    setText(this.line, code[step.line]?.trim() ?? "");
    // A screen reader could not keep up with playback, so it hears only the steps paused on.
    setAttributes(this.sentence, { "aria-live": playing ? "off" : "polite" });
    setText(this.sentence, step.say);
  }
}
