import { CodeEditor, type EditorEvents } from "../editor/code-editor";
import { html, setText } from "../player/elements";
import type { Catalog, Exercise } from "../server/catalog";
import { button, select, sentence } from "../shell/widgets";
import type { Draft } from "../storage/entry";
import { hasUnsavedWork } from "../storage/journal";
import { Notebook } from "../storage/notebook";
import { settings } from "../storage/settings";
import { shelf } from "../storage/shelf";
import { showVersions } from "./versions";

/** Removing this many characters at a stroke leaves a version behind: undo ends at a reload. */
const LARGE_DELETION = 80;

const MODIFIER = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";

/** The editor with its toolbar, always showing the latest draft in the chosen language. */
export class Desk {
  readonly elements: HTMLElement[];
  private readonly editor: CodeEditor;
  private readonly languages: HTMLSelectElement;
  private readonly saveState = html("span", { class: "save-state" });
  private readonly advice = html("p", { class: "toolchain-advice" });
  private notebook: Notebook;

  constructor(
    private readonly catalog: Catalog,
    private readonly exercise: Exercise,
    actions: Omit<EditorEvents, "edit">,
    signal: AbortSignal,
  ) {
    const edit = (source: string, removed: number): void => {
      if (removed >= LARGE_DELETION) this.notebook.turnPage();
      this.notebook.type(source);
    };
    this.editor = new CodeEditor({ ...actions, edit }, signal);

    this.languages = select("Language", catalog.languages);
    const chosen = catalog.languages.findIndex(({ name }) => name === settings.get("language"));
    this.languages.selectedIndex = Math.max(0, chosen);
    this.languages.addEventListener("change", () => {
      this.notebook = this.open();
      settings.set("language", this.language);
    });
    this.notebook = this.open();
    shelf.watch(() => this.follow(), signal);
    this.follow();

    const versions = (): void =>
      showVersions(bar, this.notebook.slot, (it) => this.notebook.keep(it));
    const bar = html(
      "div",
      { class: "pane-bar desk-bar" },
      this.languages,
      this.saveState,
      button("Versions", "clock", versions, "quiet"),
      button("Reset", "reset", () => this.reset(), "quiet"),
    );
    const keys = `${MODIFIER}+Enter runs · ${MODIFIER}+Shift+Enter submits · Esc, then Tab, leaves the editor`;
    this.elements = [
      bar,
      this.advice,
      html("div", { class: "editor" }, this.editor.element),
      html("p", { class: "editor-keys", id: "editor-keys" }, keys),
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

  /** Keeps the text as it stands, as a version of its own. */
  snapshot(): Draft {
    return this.notebook.keep(this.source);
  }

  goToLine(language: string, line: number): void {
    this.languages.value = language;
    this.languages.dispatchEvent(new Event("change"));
    this.editor.goToLine(line);
  }

  private get starter(): string {
    return this.exercise.starters[this.language] ?? "";
  }

  private open(): Notebook {
    const missing = this.catalog.languages[this.languages.selectedIndex]?.missing;
    const advice = `This machine cannot run ${this.languageTitle} yet: ${missing}.`;
    this.advice.replaceChildren(...(missing ? sentence(advice) : []));
    const notebook = new Notebook({ exercise: this.exercise.name, language: this.language });
    this.editor.show(this.language, notebook.latest()?.source ?? this.starter);
    return notebook;
  }

  private follow(): void {
    const latest = this.notebook.latest();
    if (latest) this.editor.show(this.language, latest.source);
    setText(this.saveState, hasUnsavedWork() ? "Not saved" : latest ? "Saved" : "");
  }

  private reset(): void {
    if (this.source === this.starter) return;
    this.snapshot();
    this.notebook.keep(this.starter);
    if (!hasUnsavedWork()) setText(this.saveState, "Old text is in Versions");
  }
}
