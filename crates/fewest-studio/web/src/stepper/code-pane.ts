import { html, setAttributes } from "../player/elements";
import { keepInView } from "./scrolling";
import type { Spot } from "./walk";

/** The pieces of each line of a source. */
export type Lines = (Node | string)[][];

/** The code that was run, read-only, with the current line lit. */
export class CodePane {
  private readonly list = html("ol", { class: "pl-code" });
  readonly element = html(
    "div",
    { class: "st-code", role: "group", "aria-label": "The code that was run", tabindex: 0 },
    this.list,
  );
  private lines: HTMLElement[] = [];

  load(lines: Lines): void {
    this.lines = lines.map((pieces) => {
      const code = html("code", {}, ...pieces);
      // A line that wraps goes on under its own start.
      const indent = /^\s*/.exec(code.textContent)?.[0].replaceAll("\t", "    ").length;
      code.style.setProperty("--indent", `${indent}ch`);
      return html("li", {}, code);
    });
    this.list.replaceChildren(...this.lines);
  }

  show({ line, circling }: Spot): void {
    for (const [at, item] of this.lines.entries()) {
      setAttributes(item, {
        "aria-current": at + 1 === line && "step",
        "data-circled": circling.includes(at + 1),
      });
    }
    const lit = line && this.lines[line - 1];
    if (lit) keepInView(this.element, lit);
  }
}
