import { html, setAttributes } from "../elements";

const KEYWORDS = /\b(while|for|in|if|else|return|repeat|until|and|or|not|is|from|to|down|each)\b/;

function lineOf(source: string): HTMLElement {
  const text = source.trimStart();
  // Splitting on a captured pattern leaves the matches in the odd places.
  const words = text.split(KEYWORDS).map((word, at) => (at % 2 ? html("b", {}, word) : word));
  return html("li", {}, html("code", { "--indent": `${source.length - text.length}ch` }, ...words));
}

/** The method's pseudocode, with the current line lit. */
export class Pseudocode {
  private readonly lines = html("ol", { class: "pl-code" });
  readonly element = html(
    "div",
    { class: "card pl-pseudocode", role: "group", "aria-label": "Pseudocode" },
    html("p", { class: "pl-caption" }, "Pseudocode"),
    this.lines,
  );

  load(code: string[]): void {
    this.lines.replaceChildren(...code.map(lineOf));
  }

  show(current: number): void {
    for (const [at, line] of [...this.lines.children].entries()) {
      setAttributes(line, { "aria-current": at === current && "step" });
    }
  }
}
