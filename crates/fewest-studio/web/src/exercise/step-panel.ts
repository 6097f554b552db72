import { colouredLines } from "../editor/syntax";
import type { Exercise, Input, Solution } from "../generated";
import { html, setAttributes } from "../player/elements";
import { job } from "../server/judge";
import { button, messageOf } from "../shell/widgets";
import { Stepper } from "../stepper/stepper";
import type { Spot } from "../stepper/walk";
import { cause, transcript, waiting } from "./evidence";
import { InputBox } from "./input-box";

export interface Source {
  /** The words on the button that starts a run. */
  action: string;
  /** What is said until there is a run. */
  about: string;
  /** Called as each run starts. It may throw, with the reason that there is nothing to run. */
  solution(): Solution;
  /** Hears which lines to light. */
  onStep?(spot: Spot | undefined): void;
  /** Hears the line at which the code does not compile. */
  onError?(solution: Solution, line: number): void;
}

/** A box for one input, and the stepper on some code's run of it. */
export class StepPanel {
  readonly element: HTMLElement;
  readonly stepper: Stepper;
  /** The code that the steps on show are of. */
  traced: Solution | undefined;
  private readonly box: InputBox;
  private readonly message = html("div", { class: "step-message", "aria-live": "polite" });
  private running: AbortController | undefined;

  constructor(
    exercise: Exercise,
    private readonly source: Source,
    signal: AbortSignal,
  ) {
    this.stepper = new Stepper((spot) => source.onStep?.(spot), signal);
    const enter = (): void => void this.start();
    this.box = new InputBox(exercise, {
      verb: "step through",
      button: button(source.action, "steps", enter, "primary"),
      enter,
      // Nothing is run for the first time until the button is pressed.
      choose: () => this.traced && void this.start(false),
    });
    this.box.text = exercise.inputToTrace ?? "";
    signal.addEventListener("abort", () => this.running?.abort());
    addEventListener("pagehide", () => this.running?.abort(), { signal });
    this.say(html("p", { class: "muted" }, source.about));
    this.element = html(
      "div",
      { class: "step-panel" },
      html("h2", { class: "visually-hidden" }, source.action),
      this.box.element,
      this.message,
      this.stepper.element,
    );
  }

  stepThrough(input: Input): void {
    this.box.text = input.text;
    void this.start();
  }

  say(...contents: (HTMLElement | string)[]): void {
    // A button that goes would take the keyboard's focus with it.
    if (this.message.contains(document.activeElement)) this.takeKeys();
    this.message.replaceChildren(...contents);
  }

  private get panel(): HTMLElement | null {
    return this.element.closest(".panel");
  }

  private takeKeys(): void {
    this.panel?.focus({ preventScroll: true });
  }

  private async start(movesFocus = true): Promise<void> {
    this.running?.abort();
    const running = new AbortController();
    this.running = running;
    this.box.rewind();
    this.traced = undefined;
    this.stepper.unload();
    this.source.onStep?.(undefined);
    // With the focus here, Space and the arrow keys reach the stepper.
    if (movesFocus) this.takeKeys();
    this.say(waiting("Recording the steps…", "Cancel the recording", () => running.abort()));
    setAttributes(this.element, { "data-busy": true });
    try {
      await this.record(running.signal);
    } catch (error) {
      if (this.running !== running) return;
      if (running.signal.aborted)
        this.say(html("p", { class: "muted" }, "The recording was cancelled."));
      else this.say(refusal("There are no steps to show", cause(messageOf(error))));
    }
    setAttributes(this.element, { "data-busy": false });
  }

  private async record(signal: AbortSignal): Promise<void> {
    const solution = this.source.solution();
    const recording = await job("trace", { ...solution, input: this.box.text }, signal);
    signal.throwIfAborted();
    const { ending } = recording;
    if (ending.kind === "compile-error") {
      this.say(refusal("The code does not compile", transcript(ending.detail)));
      if (ending.line !== null) this.source.onError?.(solution, ending.line);
      return;
    }
    this.say();
    this.traced = solution;
    this.stepper.load(recording, colouredLines(solution.source.trimEnd(), solution.language));
    if (document.activeElement !== this.panel) return;
    // On a phone the lit line would otherwise start under the controls.
    this.stepper.element.scrollIntoView({ block: "nearest" });
    this.stepper.element.focus({ preventScroll: true });
  }
}

function refusal(title: string, reason: HTMLElement): HTMLElement {
  return html("div", { class: "step-refusal" }, html("h3", {}, title), reason);
}
