import type { Scene } from "../generated";
import { compactButton, Segments } from "./controls";
import { download } from "./download";
import { Editor } from "./edit/editor";
import { html, setAttributes, setText } from "./elements";
import { PUZZLES } from "./examples";
import { History, type Way } from "./history";
import { listenForKeys } from "./keys";
import { sameInput } from "./link";
import { Answer } from "./panels/answer";
import { CopyLink } from "./panels/copy-link";
import { Memory } from "./panels/memory";
import { Narration } from "./panels/narration";
import { Notice } from "./panels/notice";
import { Pseudocode } from "./panels/pseudocode";
import { Transport } from "./panels/transport";
import { Playback, prefersStillness } from "./playback";
import { Replay } from "./replay";
import { loadWork, saveWork, type Work } from "./saved-work";
import { type Layout, measureScreen, watchScreen } from "./screen-fit";
import { type Outcome, type SceneLoader, Session } from "./session";
import { snapshot } from "./stage/snapshot";
import { Stage } from "./stage/stage";
import type { PlayerState } from "./state";
import "./styles/chrome.css";
import "./styles/panels.css";
import "./styles/stage.css";
import "./styles/diagram.css";

export interface PlayerOptions {
  initial: PlayerState;
  /** Rejects with an `Error` whose message says why the request was refused. */
  loadScene: SceneLoader;
  /** Keeps the work under this name while the tab lives. With `resume` it replaces `initial`. */
  saved?: { place: string; resume: boolean };
  /** Called when the input, the rules or the method change, and a moment after the paused step. */
  onChange?: (state: PlayerState) => void;
  /** Hides the choice of puzzle. */
  lockPuzzle?: boolean;
  /** Hides everything that would change the input or the rules. */
  lockInput?: boolean;
  /** The owner's control for the input. It takes the place of the editor, and of the link to it. */
  ownInput?: HTMLElement;
  /** Plays once loaded, unless the viewer prefers reduced motion. */
  autoplay?: boolean;
}

/** Browsers ration `history.replaceState`, which is what a listener is likely to call. */
const CHANGE_DELAY_MS = 200;
const LONGEST_GLIDE_MS = 450;
const NOT_SAVED =
  "The browser’s storage is full or blocked, so this input may not outlast a reload. " +
  "Copy link keeps it.";

/** Joins the session, the playback and the panels. */
export class Player {
  private readonly root: HTMLElement;
  private readonly session: Session;
  private readonly lifetime = new AbortController();
  private readonly playback = new Playback<Replay>(() => this.showStep());
  private readonly stage = new Stage();
  private readonly transport = new Transport(this.playback);
  private readonly narration = new Narration();
  private readonly pseudocode = new Pseudocode();
  private readonly memory = new Memory();
  private readonly notice = new Notice();
  private readonly puzzles = new Segments("Puzzle", (name) => this.session.choosePuzzle(name));
  private readonly methods = new Segments("Method", (name) => this.session.chooseMethod(name));
  private readonly copy = new CopyLink(() => this.session.state, this.notice);
  private readonly save = compactButton("Save SVG", "download", () => this.saveFrame());
  private readonly answer = new Answer(() => this.playback.seek(({ last }) => last));
  private readonly rulesInWords = html("p", { class: "pl-hint" });
  private readonly editor: Editor | undefined;
  private readonly body: HTMLElement;
  private readonly layout: Layout;
  private changeTimer: number | undefined;

  /** Appends itself to `host`, and takes its width and what is left of the first screen. */
  constructor(
    host: HTMLElement,
    private readonly options: PlayerOptions,
  ) {
    const { saved, lockInput, ownInput } = options;
    const { history, typed }: Work = saved ? loadWork(saved.place) : { history: new History() };
    const { present } = history;
    const initial = (saved?.resume && present) || options.initial;
    this.session = new Session(
      initial,
      history,
      options.loadScene,
      () => setAttributes(this.root, { "data-busy": true }),
      (outcome) => this.showOutcome(outcome),
    );
    this.editor =
      lockInput || ownInput
        ? undefined
        : new Editor(this.session, this.stage, () => this.bringResultIntoView());
    this.puzzles.element.hidden = Boolean(options.lockPuzzle || lockInput);
    this.layout = this.layOut();
    const side = html("div", { class: "pl-side" }, this.pseudocode.element, this.memory.element);
    this.body = html("div", { class: "pl-body", hidden: true }, this.layout.theatre, side);
    this.root = html(
      "section",
      { class: "pl-player", "aria-label": "Search player" },
      ...[this.layout.toolbar, this.editor?.panel ?? "", this.notice.element, this.body],
    );
    host.append(this.root);
    this.listen();
    void this.load(initial, options.autoplay).then(() => {
      if (typed && present && sameInput(present, this.session.state)) this.editor?.retype(typed);
    });
  }

  get state(): PlayerState {
    return this.session.state;
  }

  /** Shows another state. A refusal appears in the player; the promise never rejects. */
  load(state: PlayerState, autoplay = false): Promise<void> {
    this.playback.unload();
    clearTimeout(this.changeTimer);
    return this.session.open(state, autoplay);
  }

  /** Says that scenes can be had again, after a request that got no reply. */
  reconnect(): void {
    if (this.session.scene) this.notice.show(undefined);
    else void this.load(this.session.state);
  }

  destroy(): void {
    this.keepWork();
    this.session.abandon();
    this.playback.stop();
    this.lifetime.abort();
    clearTimeout(this.changeTimer);
    this.root.remove();
  }

  private layOut(): Layout {
    const { editor, stage } = this;
    const [narration, transport] = [this.narration.element, this.transport.element];
    const rules = editor?.rulesPlace ?? html("div");
    rules.prepend(this.rulesInWords);
    const theatre = html(
      "div",
      { class: "card pl-theatre" },
      html("div", { class: "pl-heading" }, rules, editor?.invitation ?? "", this.answer.element),
      ...[stage.element, stage.key, narration, transport],
    );
    const { ownInput } = this.options;
    const buttons = [...(editor?.buttons ?? []), ownInput ?? this.copy.element, this.save];
    const toolbar = html(
      "div",
      { class: "pl-toolbar" },
      ...[this.puzzles.element, this.methods.element],
      html("div", { class: "pl-actions" }, ...buttons),
    );
    return { toolbar, theatre, viewport: stage.viewport, key: stage.key, narration };
  }

  private listen(): void {
    const { root, playback } = this;
    const { signal } = this.lifetime;
    const go = this.editor && ((way: Way) => void this.session.go(way));
    listenForKeys({ root, stage: this.stage.viewport, playback, go }, signal);
    watchScreen(root, () => this.refit(), signal);
    addEventListener("pagehide", () => this.keepWork(), { signal });
  }

  private showOutcome({ loaded, problem, autoplay, busy }: Outcome): void {
    const { scene, state } = this.session;
    setAttributes(this.root, { "data-busy": busy });
    setAttributes(this.save, { "aria-disabled": String(!scene) });
    this.body.hidden = !scene;
    // Until then a control shows the change that it has asked for.
    if (!busy) {
      this.puzzles.show(PUZZLES, state.puzzle);
      this.methods.show(scene?.methods ?? [], scene?.method ?? "");
      this.editor?.show();
    }
    if (scene && loaded) this.showScene(scene, state.step ?? 0);
    const atRisk = loaded && !this.keepWork() && this.editor && this.session.canGo("past");
    this.notice.show(problem ?? (atRisk ? NOT_SAVED : undefined));
    if (problem) this.notice.bringIntoView();
    if (autoplay && !prefersStillness()) this.playback.play();
    if (loaded) this.options.onChange?.(this.session.state);
  }

  private showScene(scene: Scene, step: number): void {
    const replay = new Replay(scene);
    setText(this.rulesInWords, scene.rules);
    this.rulesInWords.hidden = Boolean(this.editor) && scene.subject.puzzle !== "range-jumps";
    this.stage.load(scene);
    this.pseudocode.load(scene.code);
    this.memory.load(scene);
    this.transport.load(replay);
    this.refit();
    this.playback.load(replay, step);
  }

  private showStep(): void {
    const { replay, playing, rate } = this.playback;
    if (!replay) return;
    const { frame } = replay;
    this.stage.show(frame, Math.min(LONGEST_GLIDE_MS, playing ? 900 / rate : LONGEST_GLIDE_MS));
    this.narration.show(frame.step, replay.scene, playing);
    this.pseudocode.show(frame.step.line);
    this.memory.show(frame);
    this.transport.show(replay);
    this.answer.show(replay);
    this.session.markStep(replay.index);
    if (playing) return;
    clearTimeout(this.changeTimer);
    const report = (): void => this.options.onChange?.(this.session.state);
    this.changeTimer = setTimeout(report, CHANGE_DELAY_MS);
  }

  private refit(): void {
    measureScreen(this.layout);
    this.stage.redraw();
  }

  private bringResultIntoView(): void {
    if (!this.notice.element.hasChildNodes())
      this.layout.theatre.scrollIntoView({ block: "nearest" });
  }

  /** False if the browser would not store it. */
  private keepWork(): boolean {
    const { saved } = this.options;
    const { history, state } = this.session;
    const written = this.editor?.typed && { ...state, ...this.editor.typed };
    const typed = written && !sameInput(written, state) ? written : undefined;
    return !saved || saveWork(saved.place, { history, typed });
  }

  private saveFrame(): void {
    const { replay } = this.playback;
    if (!replay || !this.stage.drawing) return;
    const { scene, frame, index } = replay;
    const file = snapshot(this.stage.drawing, frame.step.say, this.layout.theatre);
    download(`${scene.subject.puzzle}-${scene.method}-step-${index + 1}.svg`, file);
  }
}
