import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  type KeyBinding,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import { changesBetween, type Edit } from "./changes";
import { GRAMMARS, highlighter } from "./syntax";
import { theme } from "./theme";

export interface EditorEvents {
  edit(edit: Edit): void;
  run(): void;
  submit(): void;
}

/** Marks a change that the learner did not type. */
const supplied = Annotation.define<boolean>();

const nonce = document.querySelector<HTMLMetaElement>("meta[name=style-nonce]")?.content ?? "";

/** One view, with a text and an undo history for each language. */
export class CodeEditor {
  private readonly view = new EditorView({ extensions: EditorView.cspNonce.of(nonce) });
  private readonly states = new Map<string, EditorState>();
  private language: string | undefined;

  constructor(
    private readonly events: EditorEvents,
    signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => this.view.destroy());
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  get source(): string {
    return this.view.state.doc.toString();
  }

  /**
   * Shows `source`, as a change that can be undone if the language has been open before. Only what
   * differs is replaced, so the caret stays by the text that it was in.
   */
  show(language: string, source: string): void {
    if (language !== this.language) {
      if (this.language) this.states.set(this.language, this.view.state);
      this.language = language;
      const fresh = (): EditorState =>
        EditorState.create({ doc: source, extensions: this.extensions(language) });
      this.view.setState(this.states.get(language) ?? fresh());
    }
    const { state } = this.view;
    const insert = state.toText(source);
    if (insert.eq(state.doc)) return;
    this.view.dispatch({
      changes: changesBetween(this.source, insert.toString()),
      annotations: [supplied.of(true), isolateHistory.of("full")],
    });
  }

  goToLine(number: number): void {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(number, doc.lines)));
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  private report(update: ViewUpdate): void {
    if (!update.docChanged || update.transactions.some((it) => it.annotation(supplied))) return;
    const { doc, selection } = update.startState;
    const { from, to } = selection.main;
    const inserted = update.state.doc.length - doc.length + (to - from);
    const isIndent = update.transactions.some(
      (it) => it.isUserEvent("input.indent") || it.isUserEvent("delete.dedent"),
    );
    const pastedOver = to > from && inserted > 1 && !isIndent;
    this.events.edit({ before: doc.toString(), after: this.source, pastedOver });
  }

  private extensions(language: string): Extension {
    const bind = (key: string, action: () => void): KeyBinding => ({
      key,
      run: () => {
        action();
        return true;
      },
    });
    return [
      EditorView.cspNonce.of(nonce),
      EditorView.contentAttributes.of({
        "aria-label": "Your solution",
        "aria-describedby": "editor-keys",
        tabindex: "0",
      }),
      EditorView.updateListener.of((update) => this.report(update)),
      EditorState.allowMultipleSelections.of(true),
      GRAMMARS[language] ?? [],
      theme,
      syntaxHighlighting(highlighter),
      indentUnit.of("    "),
      indentOnInput(),
      lineNumbers(),
      history(),
      drawSelection(),
      bracketMatching(),
      closeBrackets(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSelectionMatches(),
      keymap.of([
        bind("Mod-Enter", () => this.events.run()),
        bind("Shift-Mod-Enter", () => this.events.submit()),
        // Each change is saved already; this only keeps the browser's dialog away.
        bind("Mod-s", () => {}),
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...searchKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
    ];
  }
}
