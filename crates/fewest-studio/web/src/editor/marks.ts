// Marks on the lines that a verdict speaks of. The verdict comes later than the text that it
// judged, so every line of that text is followed from the moment that it is sent.

import {
  type EditorState,
  StateEffect,
  StateField,
  type Text,
  type Transaction,
} from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { supplied } from "./changes";
import { styleLines } from "./line-styles";

/** Where a recording failed, where a run or a check did, and where an edit mends the code. */
const KINDS = ["recording", "error", "fault"] as const;
export type MarkKind = (typeof KINDS)[number];

/** A line without the white space at its ends. */
interface Span {
  from: number;
  to: number;
}

interface Followed {
  text: Text;
  /** Where each line of `text` is now, unless it is gone. */
  spans: (Span | undefined)[];
  lines: number[];
  note: string;
}

export const rememberLines = StateEffect.define<MarkKind>();
export const forgetLines = StateEffect.define();
export const markLines = StateEffect.define<{ kind: MarkKind; lines: number[]; note: string }>();

function spanAt(doc: Text, position: number): Span {
  const { from, to, text } = doc.lineAt(position);
  const start = to - text.trimStart().length;
  return { from: start, to: Math.max(start, from + text.trimEnd().length) };
}

function follow({ from, to }: Span, edit: Transaction): Span | undefined {
  let isGone = false;
  edit.changes.iterChangedRanges((start, end) => {
    const covers = start <= from && to <= end && start < end;
    // A supplied text comes as small differences, which could leave scraps of any line.
    const rewrites = edit.annotation(supplied) && start < to && from < end;
    if (covers || rewrites) isGone = true;
  });
  return isGone ? undefined : spanAt(edit.newDoc, edit.changes.mapPos(from, 1));
}

function everyLine(text: Text): Followed {
  const spans = Array.from({ length: text.lines }, (_, at) => spanAt(text, text.line(at + 1).from));
  return { text, spans, lines: [], note: "" };
}

const followed = StateField.define<Map<MarkKind, Followed>>({
  create: () => new Map(),
  update(before, edit) {
    if (!edit.docChanged && edit.effects.length === 0) return before;
    const after = new Map(before);
    for (const [kind, it] of edit.docChanged ? before : []) {
      after.set(kind, { ...it, spans: it.spans.map((span) => span && follow(span, edit)) });
    }
    for (const effect of edit.effects) {
      if (effect.is(forgetLines)) after.clear();
      if (effect.is(rememberLines)) after.set(effect.value, everyLine(edit.newDoc));
      if (!effect.is(markLines)) continue;
      const { kind, lines, note } = effect.value;
      const known = after.get(kind);
      if (known) after.set(kind, { ...known, lines, note });
    }
    return after;
  },
});

/** The number that a line of the remembered text has now, unless it is gone. */
export function lineNow(state: EditorState, kind: MarkKind, line: number): number | undefined {
  const span = state.field(followed).get(kind)?.spans[line - 1];
  return span && state.doc.lineAt(span.from).number;
}

export function isAsRemembered(state: EditorState, kind: MarkKind): boolean {
  return state.field(followed).get(kind)?.text.eq(state.doc) ?? false;
}

/** A line with several kinds of mark is listed once, with the last. */
function marked(state: EditorState): { line: number; name: string; note: string }[] {
  const all = KINDS.flatMap((kind) => {
    const { lines = [], note = "" } = state.field(followed).get(kind) ?? {};
    const present = lines.flatMap((line) => lineNow(state, kind, line) ?? []);
    return present.map((line) => ({ line, name: `cm-marked cm-${kind}`, note }));
  });
  return [...new Map(all.map((it) => [it.line, it])).values()];
}

const underline = Decoration.mark({ class: "cm-underlined" });

export const marks = [
  followed,
  styleLines(followed, marked),
  EditorView.decorations.compute([followed], (state) => {
    const spans = marked(state).map(({ line }) => spanAt(state.doc, state.doc.line(line).from));
    const written = spans.filter(({ from, to }) => from < to);
    return Decoration.set(
      written.map(({ from, to }) => underline.range(from, to)),
      true,
    );
  }),
];
