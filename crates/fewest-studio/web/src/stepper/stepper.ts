import type { Recording } from "../generated";
import { html, setAttributes, setText } from "../player/elements";
import { listenForKeys } from "../player/keys";
import { Playback } from "../player/playback";
import { watchScreen } from "../player/screen-fit";
import { counted } from "../shell/widgets";
import { CodePane, type Lines } from "./code-pane";
import { Commentary, callsInWords, endingOf } from "./commentary";
import { StateStage } from "./state-stage";
import { Timeline } from "./timeline";
import { Variables } from "./variables";
import { type Spot, Walk } from "./walk";
import "./stepper.css";
import "./drawing.css";

/** Plays a recording of someone's code: its lines, its variables, and its state on the puzzle. */
export class Stepper {
  readonly element: HTMLElement;
  private readonly playback = new Playback<Walk>(() => this.showStep());
  private readonly timeline = new Timeline(this.playback);
  private readonly stage = new StateStage();
  private readonly code = new CodePane();
  private readonly variables = new Variables();
  private readonly commentary = new Commentary();
  private readonly calls = html("span", { class: "st-calls one-line" });
  private readonly depth = html("span", { class: "st-depth muted" });
  private readonly departure = this.jump(({ recording }) => recording.departure?.step ?? 0);
  private readonly skipped = this.jump(
    ({ gaps, index }) => gaps.find((it) => it > index) ?? gaps[0] ?? 0,
  );
  private readonly ending = this.jump(({ last }) => last);
  private readonly remarks = html("div", { class: "st-remarks" });

  /** `onStep` hears which lines to light, for an editor that shows the same code. */
  constructor(
    private readonly onStep: (spot: Spot) => void,
    signal: AbortSignal,
  ) {
    this.variables.element.append(this.remarks);
    const heading = html(
      "div",
      { class: "row st-heading" },
      html("p", {}, this.calls, this.depth),
      this.skipped,
      this.departure,
      this.ending,
    );
    this.element = html(
      "section",
      { class: "pl-player st-stepper", "aria-label": "Stepper", tabindex: -1, hidden: true },
      html(
        "div",
        { class: "card pl-theatre" },
        heading,
        html(
          "div",
          { class: "st-body" },
          this.stage.element,
          this.code.element,
          this.variables.element,
        ),
        html("div", { class: "st-footer" }, this.commentary.element, this.timeline.element),
      ),
    );
    const { element: root, playback } = this;
    listenForKeys({ root, stage: root, playback, go: undefined }, signal);
    watchScreen(root, () => this.refit(), signal);
    signal.addEventListener("abort", () => playback.stop());
  }

  get spot(): Spot | undefined {
    return this.playback.replay?.spot;
  }

  load(recording: Recording, lines: Lines): void {
    const walk = new Walk(recording);
    const { brief, tone } = endingOf(recording);
    setText(this.ending, brief);
    setAttributes(this.ending, { class: `st-jump one-line ${tone}`, title: "Go to the end" });
    setText(this.departure, "First wrong cell");
    setAttributes(this.departure, { class: "st-jump one-line st-flag", title: "Go to that step" });
    this.departure.hidden = !recording.departure;
    setText(this.skipped, `${counted(walk.skippedUpTo(walk.last), "step")} skipped`);
    setAttributes(this.skipped, {
      class: "st-jump one-line st-skipped",
      title: "Go to the next gap",
    });
    this.skipped.hidden = walk.gaps.length === 0;
    setAttributes(this.element, { hidden: false, "data-ground": recording.ground?.kind ?? "none" });
    this.showRemarks(recording);
    this.code.load(lines);
    this.variables.load(recording);
    this.stage.load(recording);
    this.timeline.load(walk);
    this.stage.redraw();
    this.playback.load(walk, 0);
  }

  unload(): void {
    this.playback.unload();
    this.element.hidden = true;
  }

  pause(): void {
    if (this.playback.playing) this.playback.toggle();
  }

  /** Without an editor that has the same code beside it, the stepper shows the code itself. */
  setBesideEditor(isBeside: boolean): void {
    setAttributes(this.element, { "data-beside-editor": isBeside });
  }

  private jump(target: (walk: Walk) => number): HTMLButtonElement {
    const click = (): void => this.playback.seek(target);
    return html("button", { type: "button", click });
  }

  private showRemarks({ printed, notes }: Recording): void {
    const output = [
      html("p", { class: "pl-caption" }, "Printed in the whole run"),
      html("pre", {}, printed.trimEnd()),
    ];
    const remarks = notes.map((note) => html("p", { class: "pl-hint" }, note));
    this.remarks.replaceChildren(...(printed ? output : []), ...remarks);
  }

  private showStep(): void {
    const { replay: walk, playing } = this.playback;
    if (!walk) return;
    const { calls, spot } = walk;
    setText(this.calls, callsInWords(calls));
    setText(this.depth, calls.length > 1 ? `depth ${calls.length}` : "");
    this.stage.show(walk);
    this.code.show(spot);
    this.variables.show(walk.variables);
    this.commentary.show(walk, playing);
    this.timeline.show(walk);
    this.onStep(spot);
  }

  private refit(): void {
    this.stage.redraw();
    if (this.spot) this.code.show(this.spot);
  }
}
