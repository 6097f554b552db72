import { listing } from "../editor/syntax";
import { html } from "../player/elements";
import type { Catalog, Exercise, Language } from "../server/catalog";
import { copyButton, counted, fold } from "../shell/widgets";

/** One folded listing for each language that has a source. */
export function listings(sources: Record<string, string>, languages: Language[]): HTMLElement[] {
  return languages.flatMap(({ name, title }) => {
    const source = sources[name];
    if (source === undefined) return [];
    const length = counted(source.trimEnd().split("\n").length, "line");
    const summary = [title, html("span", { class: "muted" }, length)];
    return [fold(summary, () => [copyButton("Copy", source), listing(source, name)])];
  });
}

export function solutionsPanel({ solutions }: Exercise, { languages }: Catalog): HTMLElement {
  const about = "The judge accepts each of these, and times your solution against one of them.";
  return html(
    "article",
    { class: "text" },
    html("h2", {}, "Model solutions"),
    html("p", { class: "muted" }, about),
    ...listings(solutions, languages),
  );
}
