import type { Catalog, Exercise, Input, Solution, Verdict } from "../generated";
import { html, setAttributes, setText } from "../player/elements";
import { job } from "../server/judge";
import { button, messageOf, select } from "../shell/widgets";
import { keyOf } from "../storage/binding";
import { fetchNews } from "../storage/folder";
import { record } from "../storage/journal";
import type { Context, Play } from "./context";
import { EditorPane } from "./editor-pane";
import { FaultSearch } from "./fault-search";
import { nextUnsolved } from "./next";
import { OwnInput } from "./own-input";
import { OwnSteps } from "./own-steps";
import { reportView } from "./report";
import { Results } from "./results";
import { trialView } from "./trial";

const INPUTS = [
  { name: "examples", title: "The examples" },
  { name: "own", title: "My own input" },
];

const REPLACED = "The exercise has changed since this page was loaded. Reload it.";

interface Finding {
  view: HTMLElement;
  isAccepted: boolean;
  /** The first failure, which may point at a line. */
  failure: Verdict | null | undefined;
}

/** The ways to the other tabs. */
export interface Tabs {
  play: Play | undefined;
  showSteps(): void;
}

/** The right-hand pane: the editor, the buttons that judge it, and what the judge said. */
export class Workbench {
  readonly element: HTMLElement;
  /** It lights lines in this editor, but is shown in the other pane. */
  readonly steps: OwnSteps;
  private readonly pane: EditorPane;
  private readonly ownInput: OwnInput;
  private readonly results = new Results(() => this.buttons[0]?.focus());
  private readonly inputs = select("Input for Run", INPUTS);
  private readonly buttons: HTMLElement[] = [
    button("Run", "play", () => this.run()),
    button("Submit", "send", () => this.submit(), "primary"),
  ];
  private running: AbortController | undefined;
  private search: FaultSearch | undefined;
  private failedCase: unknown;
  /** The code that the result on show speaks of. */
  private judged: { solution: Solution; isAccepted: boolean } | undefined;

  constructor(
    private readonly catalog: Catalog,
    private readonly exercise: Exercise,
    private readonly tabs: Tabs,
    signal: AbortSignal,
  ) {
    const actions = { run: () => this.run(), submit: () => this.submit() };
    // The editor reports a change in the middle of its own update, when it can take no other.
    const change = (): void => {
      this.checkRelevance();
      queueMicrotask(() => {
        this.steps.refresh();
        this.search?.refresh();
      });
    };
    this.pane = new EditorPane(catalog, exercise, { ...actions, change }, signal);
    this.ownInput = new OwnInput(exercise, actions, signal);
    this.steps = new OwnSteps(exercise, this.pane, signal);
    const leave = (): void => {
      this.running?.abort();
      this.search?.cancel();
    };
    signal.addEventListener("abort", leave);
    addEventListener("pagehide", leave, { signal });
    this.inputs.addEventListener("change", () => {
      this.ownInput.element.hidden = this.inputs.value !== "own";
    });
    if (exercise.examples.length === 0) {
      this.inputs.remove(0);
      this.ownInput.element.hidden = false;
    }

    this.element = html(
      "section",
      { class: "card pane workbench", "aria-label": "Editor" },
      ...this.pane.elements,
      html("div", { class: "run-bar" }, this.inputs, ...this.buttons),
      this.ownInput.element,
      ...this.results.elements,
    );
  }

  private run(): void {
    const input = this.inputs.value === "own" ? this.ownInput.text : undefined;
    void this.judge("Running", async (solution, signal, context) => {
      const trial = await job("run", { ...solution, input }, signal);
      const view = trialView(trial, context);
      const failures = [trial.failure, ...trial.calls.map((call) => call?.failure)];
      return { view, isAccepted: false, failure: failures.find((failure) => failure?.line) };
    });
  }

  private submit(): void {
    void this.judge("Judging", async (solution, signal, context) => {
      this.search?.cancel();
      this.search = undefined;
      this.pane.send("fault");
      const draft = this.pane.snapshot().at;
      await this.confirmExercise(signal);
      const request = { ...solution, failed_case: this.failedCase };
      const judged = await job("submit", request, signal, (it) => this.results.advance(it));
      const [exercise, language] = [keyOf(solution.exercise), solution.language];
      const { verdict } = judged.report;
      this.failedCase = judged.failed_case;
      const id = crypto.randomUUID();
      record([{ id, kind: "submission", exercise, language, at: Date.now(), draft, verdict }]);
      const next = html("p", { class: "next-step optional" }, judged.report.next ?? "");
      if (judged.report.mayHaveFaultyLine) {
        const failed = { ...solution, failed_case: judged.failed_case };
        this.search = new FaultSearch(failed, this.pane, (better) => setText(next, better));
      }
      const view = reportView(judged.report, context, next);
      return { view, isAccepted: verdict === "accepted", failure: judged.report };
    });
  }

  /** A studio that was started again may serve something else under a teacher's name. */
  private async confirmExercise(signal: AbortSignal): Promise<void> {
    if (this.exercise.isBuiltIn) return;
    const { exercises } = await fetchNews(signal);
    const served = exercises.find(({ name }) => name === this.exercise.name);
    if (served && served.current !== keyOf(served.name)) throw new Error(REPLACED);
  }

  private async judge(
    activity: string,
    work: (solution: Solution, signal: AbortSignal, context: Context) => Promise<Finding>,
  ): Promise<void> {
    if (this.running) return;
    const running = new AbortController();
    const solution = this.pane.send("error", "recording");
    const { language } = solution;
    const stepThrough = (input: Input): void => {
      this.tabs.showSteps();
      this.steps.stepThrough(input);
    };
    const context: Context = {
      language: this.pane.languageTitle,
      exercise: this.exercise,
      next: nextUnsolved(this.catalog, this.exercise),
      play: this.tabs.play,
      search: () => this.search?.beside(solution) ?? "",
      stepThrough,
      goToLine: (line) => this.pane.goToLine(language, "error", line),
      tryInput: (input) => this.tryInput(input),
    };
    this.judged = undefined;
    this.setRunning(running);
    this.results.wait(activity, () => running.abort());
    try {
      const { view, isAccepted, failure } = await work(solution, running.signal, context);
      this.results.show(view);
      if (failure) this.markError(language, failure);
      this.judged = { solution, isAccepted };
      this.checkRelevance();
    } catch (error) {
      if (running.signal.aborted) this.results.cancelled();
      else this.results.failed(messageOf(error));
    }
    this.setRunning(undefined);
  }

  private markError(language: string, failure: Verdict): void {
    if (failure.line === null) return;
    const note = failure.verdict === "crashed" ? "crashed here" : "does not compile";
    this.pane.editor.mark(language, "error", [failure.line], note);
  }

  /** A failure stays in sight while it is being mended. An acceptance would only mislead. */
  private checkRelevance(): void {
    if (!this.judged) return;
    const { solution, isAccepted } = this.judged;
    const isCurrent = this.pane.holds(solution);
    this.results.setRelevance(isCurrent ? "current" : isAccepted ? "withdrawn" : "outdated");
  }

  private async tryInput(input: Input): Promise<void> {
    await this.ownInput.add(input);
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
