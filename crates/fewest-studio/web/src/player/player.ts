import { button, Segments } from "./controls";
import { Editor } from "./edit/editor";
import { html, setAttributes, setText } from "./elements";
import { PUZZLES } from "./examples";
import { listenForKeys } from "./keys";
import { addressOf } from "./link";
import { Memory } from "./panels/memory";
import { Narration } from "./panels/narration";
import { Notice } from "./panels/notice";
import { Pseudocode } from "./panels/pseudocode";
import { Transport } from "./panels/transport";
import { Playback, prefersStillness } from "./playback";
import { Replay } from "./replay";
import type { Scene } from "./scene";
import { type Outcome, type SceneLoader, Session } from "./session";
import { Stage } from "./stage/stage";
import type { PlayerState } from "./state";
import "./styles/chrome.css";
import "./styles/panels.css";
import "./styles/stage.css";

export interface PlayerOptions {
  initial: PlayerState;
  /** Rejects with an `Error` whose message says why the request was refused. */
  loadScene: SceneLoader;
  /** Called a moment after the input, the rules, the method or the paused step changes. */
  onChange?: ((state: PlayerState) => void) | undefined;
  /** Hides the choice of puzzle. */
  lockPuzzle?: boolean | undefined;
  /** Hides everything that would change the input or the rules. */
  lockInput?: boolean | undefined;
  /** Plays once loaded, unless the viewer prefers reduced motion. */
  autoplay?: boolean | undefined;
}

/** Browsers ration `history.replaceState`, which is what a listener is likely to call. */
const CHANGE_DELAY_MS = 200;
const LONGEST_GLIDE_MS = 450;

/** Joins the session, the playback and the panels. */
export class Player {
  readonly root: HTMLElement;
  private readonly session: Session;
  private readonly lifetime = new AbortController();
  private readonly playback = new Playback(() => this.showStep());
  private readonly stage = new Stage(this.lifetime.signal);
  private readonly transport = new Transport(this.playback);
  private readonly narration = new Narration();
  private readonly pseudocode = new Pseudocode();
  private readonly memory = new Memory();
  private readonly notice = new Notice();
  private readonly puzzles = new Segments("Puzzle", (name) => this.session.choosePuzzle(name));
  private readonly methods = new Segments("Method", (name) => this.session.chooseMethod(name));
  private readonly copy = button("Copy link", () => void this.copyLink(), "link");
  private readonly answer = button("", () => this.playback.seek(({ last }) => last));
  private readonly rulesInWords = html("p", { class: "pl-hint" });
  private readonly editor: Editor | undefined;
  private readonly body: HTMLElement;
  private changeTimer: number | undefined;

  constructor(private readonly options: PlayerOptions) {
    this.session = new Session(
      options.initial,
      (request) => options.loadScene(request),
      () => setAttributes(this.root, { "data-busy": true }),
      (outcome) => this.showOutcome(outcome),
    );
    this.editor = options.lockInput ? undefined : new Editor(this.session, this.stage);
    this.puzzles.element.hidden = Boolean(options.lockPuzzle || options.lockInput);
    this.answer.className = "pl-answer";
    this.answer.title = "Skip to the end (End)";
    this.copy.setAttribute("aria-live", "polite");
    const rules = this.editor?.rules.element ?? html("div");
    rules.prepend(this.rulesInWords);
    const theatre = html(
      "div",
      { class: "pl-card pl-theatre" },
      html("div", { class: "pl-heading" }, rules, this.editor?.invitation ?? "", this.answer),
      ...[this.stage.element, this.narration.element, this.transport.element],
    );
    const side = html("div", { class: "pl-side" }, this.pseudocode.element, this.memory.element);
    this.body = html("div", { class: "pl-body", hidden: true }, theatre, side);
    const actions = html(
      "div",
      { class: "pl-actions" },
      ...(this.editor?.buttons ?? []),
      this.copy,
    );
    this.root = html(
      "section",
      { class: "pl-player", "aria-label": "Search player" },
      html("div", { class: "pl-toolbar" }, this.puzzles.element, this.methods.element, actions),
      ...[this.editor?.panel ?? "", this.notice.element, this.body],
    );
    listenForKeys(this.root, this.playback, this.lifetime.signal);
  }

  load(state: PlayerState, autoplay: boolean): Promise<void> {
    this.playback.unload();
    clearTimeout(this.changeTimer);
    return this.session.open(state, autoplay);
  }

  destroy(): void {
    this.session.abandon();
    this.playback.stop();
    this.lifetime.abort();
    clearTimeout(this.changeTimer);
    this.root.remove();
  }

  private showOutcome({ loaded, problem, autoplay }: Outcome): void {
    const { scene, state } = this.session;
    setAttributes(this.root, { "data-busy": false });
    this.notice.show(problem);
    this.body.hidden = !scene;
    this.puzzles.show(PUZZLES, scene?.subject.puzzle ?? state.puzzle);
    this.methods.show(scene?.methods ?? [], scene?.method ?? "");
    this.editor?.show();
    if (!scene) this.playback.unload();
    else if (loaded) this.showScene(scene, state.step ?? 0);
    if (autoplay && !prefersStillness()) this.playback.play();
  }

  private showScene(scene: Scene, step: number): void {
    const replay = new Replay(scene);
    const { moves } = scene;
    const unit = html("span", {}, moves === 1 ? " move" : " moves");
    this.answer.replaceChildren(...(moves === null ? ["No route"] : [`Fewest: ${moves}`, unit]));
    setAttributes(this.answer, { "data-unreachable": moves === null });
    setText(this.rulesInWords, scene.rules);
    this.rulesInWords.hidden = Boolean(this.editor) && scene.subject.puzzle !== "range-jumps";
    this.stage.load(scene);
    this.pseudocode.load(scene.code);
    this.memory.load(scene);
    this.transport.load(replay);
    this.playback.load(replay, step);
  }

  private showStep(): void {
    const { replay, playing, rate } = this.playback;
    if (!replay) return;
    const { frame } = replay;
    this.stage.show(frame, Math.min(LONGEST_GLIDE_MS, playing ? 900 / rate : LONGEST_GLIDE_MS));
    this.narration.show(frame.step, replay.scene.code, playing);
    this.pseudocode.show(frame.step.line);
    this.memory.show(frame);
    this.transport.show(replay);
    this.session.state = { ...this.session.state, step: replay.index };
    if (playing) return;
    clearTimeout(this.changeTimer);
    const report = (): void => this.options.onChange?.(this.session.state);
    this.changeTimer = setTimeout(report, CHANGE_DELAY_MS);
  }

  private async copyLink(): Promise<void> {
    const address = addressOf(this.session.state);
    const label = this.copy.lastElementChild ?? this.copy;
    try {
      await navigator.clipboard.writeText(address);
      this.copy.style.minWidth = `${this.copy.offsetWidth}px`;
      setText(label, "Copied");
      setTimeout(() => setText(label, "Copy link"), 1600);
    } catch {
      this.notice.offer(address);
    }
  }
}
