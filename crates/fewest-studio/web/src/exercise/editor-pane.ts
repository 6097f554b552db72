import type { Edit } from "../editor/changes";
import { CodeEditor } from "../editor/code-editor";
import type { MarkKind } from "../editor/marks";
import type { Catalog, Exercise, Solution } from "../generated";
import { html } from "../player/elements";
import { button, select, sentence } from "../shell/widgets";
import { keyOf } from "../storage/binding";
import { DraftWriter } from "../storage/draft-writer";
import type { Slot, Version } from "../storage/entry";
import { allWork, latest, watchJournal } from "../storage/journal";
import { chooseLanguage, languageFor } from "../storage/language";
import { saveIndicator } from "./save-indicator";
import { showVersions } from "./versions";

const MODIFIER = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";

const ABOUT_VERSIONS =
  "Your text is kept here whenever you submit, reset, paste over it, delete much of it, or go on " +
  "in another tab or visit.";

const ABOUT_NAMESAKE =
  "This was written for an exercise with the same name, but another folder and another text. If " +
  "that was an earlier edition of this one, restore what you need.";

export interface PaneEvents {
  run(): void;
  submit(): void;
  /** The text or the language on show may have changed. */
  change(): void;
}

/** The editor with its toolbar, always showing the latest draft in the chosen language. */
export class EditorPane {
  readonly elements: HTMLElement[];
  readonly editor: CodeEditor;
  private readonly languages: HTMLSelectElement;
  private readonly advice = html("p", { class: "toolchain-advice optional" });
  private writer: DraftWriter;
  private lastReset: Version | undefined;

  constructor(
    private readonly catalog: Catalog,
    private readonly exercise: Exercise,
    { run, submit, change }: PaneEvents,
    signal: AbortSignal,
  ) {
    const edit = (it: Edit): void => this.writer.type(it);
    this.editor = new CodeEditor({ run, submit, edit }, signal);
    this.languages = select("Language", catalog.languages);
    this.languages.value = languageFor(exercise.name, catalog.languages)?.name ?? "";
    this.writer = this.open();

    const indicator = saveIndicator(() => this.remark(), signal);
    this.languages.addEventListener("change", () => {
      this.writer = this.open();
      chooseLanguage(exercise.name, this.language);
      change();
    });
    watchJournal(signal, () => {
      this.follow();
      change();
    });
    const reset = (): void => {
      if (this.source !== this.starter) this.lastReset = this.replace(this.starter);
      indicator.update();
    };

    const bar = html(
      "div",
      { class: "pane-bar editor-bar" },
      this.languages,
      indicator.element,
      button("Versions", "clock", () => this.showVersions(), "quiet"),
      button("Reset", "reset", reset, "quiet"),
    );
    const keys = `${MODIFIER}+Enter runs · ${MODIFIER}+Shift+Enter submits · Esc, then Tab, leaves the editor`;
    this.elements = [
      bar,
      this.advice,
      html("div", { class: "editor" }, this.editor.element),
      html("p", { class: "editor-keys muted one-line", id: "editor-keys" }, keys),
    ];
  }

  get language(): string {
    return this.languages.value;
  }

  get languageTitle(): string {
    return this.languages.selectedOptions[0]?.text ?? this.language;
  }

  get source(): string {
    return this.editor.source;
  }

  /** Keeps the text as it stands, as a version that nothing will replace. */
  snapshot(): Version {
    return this.writer.keep(this.source);
  }

  /** The code on show, for the judge. Marks of these kinds go, and the next will be for this text. */
  send(...kinds: MarkKind[]): Solution {
    for (const kind of kinds) this.editor.remember(kind);
    return { exercise: this.exercise.name, language: this.language, source: this.source };
  }

  holds({ language, source }: Solution): boolean {
    return language === this.language && source === this.source;
  }

  goToLine(language: string, kind: MarkKind, line: number): void {
    this.switchTo(language);
    this.editor.goToLine(kind, line);
  }

  private replace(source: string): Version {
    if (source !== this.source) this.editor.forget();
    return this.writer.keep(source);
  }

  private get starter(): string {
    return this.exercise.starters[this.language] ?? "";
  }

  private slotFor(language: string): Slot {
    return { kind: "draft", exercise: keyOf(this.exercise.name), language };
  }

  private switchTo(language: string): void {
    this.languages.value = language;
    this.languages.dispatchEvent(new Event("change"));
  }

  private open(): DraftWriter {
    const missing = this.catalog.languages[this.languages.selectedIndex]?.missing;
    const advice = `This machine cannot run ${this.languageTitle} yet: ${missing}.`;
    this.advice.replaceChildren(...(missing ? sentence(advice) : []));
    this.follow();
    return new DraftWriter(this.slotFor(this.language));
  }

  private follow(): void {
    this.editor.show(this.language, latest(this.slotFor(this.language))?.source ?? this.starter);
  }

  private remark(): string | undefined {
    const shown = latest(this.writer.slot);
    if (!shown) return "";
    return shown === this.lastReset ? "Old text is in Versions" : undefined;
  }

  /** The slots in this language of teachers' exercises that share only their name with this. */
  private namesakes(): Slot[] {
    const { name } = this.exercise;
    const keys = new Set(allWork().map(({ exercise }) => exercise));
    return [...keys]
      .filter((key) => key !== keyOf(name) && key.split("/")[0] === name)
      .map((exercise): Slot => ({ kind: "draft", exercise, language: this.language }))
      .filter(latest);
  }

  private showVersions(): void {
    const leadTo = (title: string, go: () => void): HTMLElement =>
      button(title, undefined, () => {
        dialog.close();
        go();
      });
    const row = (lead: string, buttons: HTMLElement[]): HTMLElement | "" =>
      buttons.length > 0 ? html("p", { class: "row" }, lead, ...buttons) : "";
    const shared = {
      original: this.starter,
      none: `There are none in ${this.languageTitle} yet.`,
      restore: (source: string) => this.replace(source),
    };
    const languages = this.catalog.languages
      .filter(({ name }) => name !== this.language && latest(this.slotFor(name)))
      .map(({ name, title }) => leadTo(title, () => this.switchTo(name)));
    const namesakes = this.namesakes().map((slot) => {
      const title = `Versions for another “${this.exercise.name}”`;
      const about = [html("p", { class: "muted" }, ABOUT_NAMESAKE)];
      return leadTo("See it", () =>
        showVersions({ ...shared, title, slot, about, isElsewhere: true }),
      );
    });
    const dialog = showVersions({
      ...shared,
      title: `Versions in ${this.languageTitle}`,
      slot: this.writer.slot,
      about: [
        html("p", { class: "muted" }, ABOUT_VERSIONS),
        row("You have work on this exercise in", languages),
        row("You have work on another exercise of this name.", namesakes),
      ],
    });
  }
}
