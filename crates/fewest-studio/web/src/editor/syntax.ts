import { cppLanguage } from "@codemirror/lang-cpp";
import { goLanguage } from "@codemirror/lang-go";
import { javaLanguage } from "@codemirror/lang-java";
import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { rustLanguage } from "@codemirror/lang-rust";
import { type Language, StreamLanguage } from "@codemirror/language";
import { csharp } from "@codemirror/legacy-modes/mode/clike";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { html } from "../player/elements";

export const GRAMMARS: Record<string, Language> = {
  python: pythonLanguage,
  java: javaLanguage,
  javascript: javascriptLanguage,
  cpp: cppLanguage,
  rust: rustLanguage,
  typescript: typescriptLanguage,
  go: goLanguage,
  c: cppLanguage,
  csharp: StreamLanguage.define(csharp),
};

export const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.processingInstruction], class: "code-keyword" },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
      tags.macroName,
    ],
    class: "code-name",
  },
  { tag: [tags.typeName, tags.className, tags.namespace], class: "code-type" },
  { tag: [tags.number, tags.bool, tags.null], class: "code-literal" },
  { tag: [tags.string, tags.character], class: "code-string" },
  { tag: tags.comment, class: "code-comment" },
]);

/** The pieces of each line, coloured as the editor colours them. */
export function colouredLines(text: string, language: string): (Node | string)[][] {
  const grammar = Object.hasOwn(GRAMMARS, language) && GRAMMARS[language];
  if (!grammar) return text.split("\n").map((line) => [line]);
  const lines: (Node | string)[][] = [[]];
  highlightCode(
    text,
    grammar.parser.parse(text),
    highlighter,
    (piece, classes) =>
      lines.at(-1)?.push(classes ? html("span", { class: classes }, piece) : piece),
    () => lines.push([]),
  );
  return lines;
}

/** Read-only code. */
export function listing(source: string, language: string): HTMLElement {
  const code = html("code");
  for (const [index, pieces] of colouredLines(source.trimEnd(), language).entries()) {
    code.append(index > 0 ? "\n" : "", ...pieces);
  }
  return html("pre", { class: "listing", tabindex: 0 }, code);
}
