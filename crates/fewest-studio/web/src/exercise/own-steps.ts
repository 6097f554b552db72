import type { Exercise, Input } from "../generated";
import { html } from "../player/elements";
import type { EditorPane } from "./editor-pane";
import { StepPanel } from "./step-panel";

const ABOUT =
  "Run the code in the editor one line at a time, forward and back, and see its variables on " +
  "the puzzle. Choose an example, or write a small input of your own.";
const STALE = "The code has changed since these steps were recorded. They show the earlier code.";

/** The Step tab: the learner's own code, with the current line lit in their editor. */
export class OwnSteps {
  private readonly panel: StepPanel;
  private readonly caution = html("p", { class: "step-stale" }, STALE);
  private isOpen = false;

  constructor(
    exercise: Exercise,
    private readonly pane: EditorPane,
    signal: AbortSignal,
  ) {
    this.panel = new StepPanel(
      exercise,
      {
        action: "Step through my code",
        about: ABOUT,
        solution: () => pane.send("recording"),
        onStep: () => this.refresh(),
        onError: ({ language }, line) =>
          pane.editor.mark(language, "recording", [line], "does not compile"),
      },
      signal,
    );
  }

  get element(): HTMLElement {
    return this.panel.element;
  }

  stepThrough(input: Input): void {
    this.panel.stepThrough(input);
  }

  setOpen(isOpen: boolean): void {
    this.isOpen = isOpen;
    if (!isOpen) this.panel.stepper.pause();
    this.refresh();
  }

  /** Lights the editor's line, for as long as the editor has the code that was run. */
  refresh(): void {
    const { traced, stepper } = this.panel;
    const isCurrent = traced !== undefined && this.pane.holds(traced);
    this.pane.editor.light(isCurrent && this.isOpen ? stepper.spot : undefined);
    stepper.setBesideEditor(isCurrent);
    if (isCurrent) this.caution.remove();
    else if (traced && !this.caution.isConnected) this.panel.say(this.caution);
  }
}
