import { listing } from "../editor/syntax";
import { html, setAttributes } from "../player/elements";
import { copyButton } from "../shell/widgets";

/** Markup that the judge's prose.rs made safe. Nothing else on the page is parsed as HTML. */
export function prose(markup: string): HTMLElement {
  const element = html("div", { class: "prose" });
  element.innerHTML = markup;
  for (const link of element.querySelectorAll("a:not([href^='#'])")) {
    setAttributes(link, { target: "_blank", rel: "noreferrer" });
  }
  for (const code of element.querySelectorAll("pre > code[class^='language-']")) {
    const source = code.textContent ?? "";
    const coloured = listing(source, code.className.slice("language-".length));
    const block = html("div", { class: "code-block" }, copyButton("Copy", source), coloured);
    code.parentElement?.replaceWith(block);
  }
  // A table that is too wide scrolls, by the keyboard too.
  for (const table of element.querySelectorAll("table")) {
    const frame = html("div", { class: "table-frame", tabindex: 0 });
    table.replaceWith(frame);
    frame.append(table);
  }
  return element;
}
