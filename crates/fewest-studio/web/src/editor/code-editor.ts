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
import { EditorState, type Extension, type StateEffect } from "@codemirror/state";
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
import type { Spot } from "../stepper/walk";
import { changesBetween, type Edit, supplied } from "./changes";
import { light, litLines } from "./lit-lines";
import {
  forgetLines,
  isAsRemembered,
  lineNow,
  type MarkKind,
  markLines,
  marks,
  rememberLines,
} from "./marks";
import { GRAMMARS, highlighter } from "./syntax";
import { theme } from "./theme";

export interface EditorEvents {
  edit(edit: Edit): void;
  run(): void;
  submit(): void;
}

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

  /** Removes every mark of a kind. The next ones will be for the text as it is now. */
  remember(kind: MarkKind): void {
    for (const language of this.states.keys())
      this.apply(language, markLines.of({ kind, lines: [], note: "" }));
    this.view.dispatch({ effects: rememberLines.of(kind) });
  }

  /** Marks lines of the remembered text, wherever they are by now. */
  mark(language: string, kind: MarkKind, lines: number[], note: string): void {
    this.apply(language, markLines.of({ kind, lines, note }));
    const first = lines[0] && lineNow(this.view.state, kind, lines[0]);
    // Whoever has gone on typing keeps their place.
    const isTyping = this.view.hasFocus && !isAsRemembered(this.view.state, kind);
    if (first && language === this.language && !isTyping) this.scrollTo(first);
  }

  /** The number that a line of the remembered text has now, unless it is gone. */
  lineNow(language: string, kind: MarkKind, line: number): number | undefined {
    const state = language === this.language ? this.view.state : this.states.get(language);
    return state && lineNow(state, kind, line);
  }

  /** The text on show is about to be replaced, so no verdict speaks of it. */
  forget(): void {
    this.view.dispatch({ effects: forgetLines.of(null) });
  }

  /** Lights the line that is about to run, or none. */
  light(spot: Spot | undefined): void {
    for (const language of this.states.keys()) this.apply(language, light.of(undefined));
    this.view.dispatch({ effects: light.of(spot) });
    if (spot?.line) this.scrollTo(spot.line);
  }

  /** Selects a line of the remembered text. */
  goToLine(kind: MarkKind, judged: number): void {
    const { doc } = this.view.state;
    const number = lineNow(this.view.state, kind, judged) ?? judged;
    const { from, to } = doc.line(Math.max(1, Math.min(number, doc.lines)));
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  private apply(language: string, effects: StateEffect<unknown>): void {
    const stored = this.states.get(language);
    if (language === this.language) this.view.dispatch({ effects });
    else if (stored) this.states.set(language, stored.update({ effects }).state);
  }

  /** Scrolls the editor alone. The page stays where it is, with the result in view. */
  private scrollTo(number: number): void {
    this.view.requestMeasure({
      key: this,
      read: ({ state: { doc }, scrollDOM, documentPadding }) => {
        const block = this.view.lineBlockAt(doc.line(Math.min(number, doc.lines)).from);
        const top = block.top + documentPadding.top;
        const { scrollTop, clientHeight } = scrollDOM;
        const margin = Math.min(2 * block.height, (clientHeight - block.height) / 2);
        return Math.max(
          top + block.height + margin - clientHeight,
          Math.min(scrollTop, top - margin),
        );
      },
      write: (top, { scrollDOM }) => scrollDOM.scrollTo({ top }),
    });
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
      marks,
      litLines,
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
