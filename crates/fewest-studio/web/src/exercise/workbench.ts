import { html, setAttributes } from "../player/elements";
import type { Catalog, Exercise } from "../server/catalog";
import { run, submit } from "../server/judge";
import { button, messageOf, select } from "../shell/widgets";
import { record } from "../storage/journal";
import { settings } from "../storage/settings";
import type { Context, Play } from "./context";
import { Desk } from "./desk";
import { reportView } from "./report";
import { Results } from "./results";
import { trialView } from "./trial";

const INPUTS = [
  { name: "examples", title: "The examples" },
  { name: "own", title: "My own input" },
];

/** The right-hand pane: the editor, the buttons that judge it, and what the judge said. */
export class Workbench {
  readonly element: HTMLElement;
  private readonly desk: Desk;
  private readonly results = new Results(() => this.buttons[0]?.focus());
  private readonly inputs = select("Input for Run", INPUTS);
  private readonly ownInput: HTMLTextAreaElement;
  private readonly buttons: HTMLElement[] = [
    button("Run", "play", () => this.run()),
    button("Submit", "send", () => this.submit(), "primary"),
  ];
  private running: AbortController | undefined;

  constructor(
    private readonly catalog: Catalog,
    private readonly exercise: Exercise,
    private readonly play: Play,
    signal: AbortSignal,
  ) {
    const actions = { run: () => this.run(), submit: () => this.submit() };
    this.desk = new Desk(catalog, exercise, actions, signal);
    signal.addEventListener("abort", () => this.running?.abort());
    addEventListener("pagehide", () => this.running?.abort(), { signal });

    this.ownInput = html("textarea", {
      class: "field",
      rows: 2,
      spellcheck: "false",
      "aria-label": "My own input",
      placeholder: "A literal, a table or a pasted example. Several literals are several cases.",
    });
    this.ownInput.value =
      settings.get(`input.${exercise.name}`) ?? JSON.stringify(exercise.examples[0]?.input);
    this.ownInput.addEventListener("input", () =>
      settings.set(`input.${exercise.name}`, this.ownInput.value),
    );
    const drawer = html("div", { class: "own-input", hidden: true }, this.ownInput);
    this.inputs.addEventListener("change", () => {
      drawer.hidden = this.inputs.value !== "own";
    });

    this.element = html(
      "section",
      { class: "pane workbench", "aria-label": "Editor" },
      ...this.desk.elements,
      html("div", { class: "run-bar" }, this.inputs, ...this.buttons),
      drawer,
      ...this.results.elements,
    );
  }

  private run(): void {
    const input = this.inputs.value === "own" ? this.ownInput.value : undefined;
    void this.judge("Running", async (signal, context) => {
      const solution = {
        exercise: this.exercise.name,
        language: this.desk.language,
        source: this.desk.source,
      };
      return trialView(
        await run({ ...solution, input }, signal),
        input === undefined ? "example" : "case",
        context,
      );
    });
  }

  private submit(): void {
    void this.judge("Judging", async (signal, context) => {
      const { exercise, language, source, at: draft } = this.desk.snapshot();
      const judged = await submit({ exercise, language, source }, signal, (it) =>
        this.results.advance(it),
      );
      const { verdict } = judged.report;
      record([{ kind: "submission", exercise, language, at: Date.now(), draft, verdict }]);
      return reportView(judged, context);
    });
  }

  private async judge(
    activity: string,
    work: (signal: AbortSignal, context: Context) => Promise<HTMLElement>,
  ): Promise<void> {
    if (this.running) return;
    const running = new AbortController();
    const { language } = this.desk;
    const { exercises } = this.catalog;
    const context: Context = {
      language: this.desk.languageTitle,
      next: exercises[exercises.indexOf(this.exercise) + 1],
      play: this.play,
      goToLine: (line) => this.desk.goToLine(language, line),
      tryInput: (input) => this.tryInput(input),
    };
    this.setRunning(running);
    this.results.wait(activity, () => running.abort());
    try {
      this.results.show(await work(running.signal, context));
    } catch (error) {
      if (running.signal.aborted) this.results.cancelled();
      else this.results.failed(messageOf(error));
    }
    this.setRunning(undefined);
  }

  /** Puts the input first among the learner's own, and keeps what they had typed. */
  private tryInput(input: string): void {
    const typed =
      settings.get(`input.${this.exercise.name}`) === undefined ? "" : this.ownInput.value;
    this.ownInput.value = typed.includes(input) ? typed : `${input}\n${typed}`.trimEnd();
    this.ownInput.dispatchEvent(new Event("input"));
    this.inputs.value = "own";
    this.inputs.dispatchEvent(new Event("change"));
    this.ownInput.focus();
  }

  private setRunning(running: AbortController | undefined): void {
    this.running = running;
    // Not `disabled`, which would throw the keyboard's focus away.
    for (const it of this.buttons) setAttributes(it, { "aria-disabled": running && "true" });
  }
}
