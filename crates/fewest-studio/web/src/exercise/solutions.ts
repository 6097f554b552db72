import { listing } from "../editor/syntax";
import type { Catalog, Exercise, Language } from "../generated";
import { html } from "../player/elements";
import { copyButton, counted, fold } from "../shell/widgets";

/** The section of a lesson under which the slow solutions are listed. */
export const SLOW = "The slow version";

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

function group(title: string, about: string, folds: HTMLElement[]): HTMLElement[] {
  if (folds.length === 0) return [];
  return [html("h2", {}, title), html("p", { class: "muted" }, about), ...folds];
}

/** Nothing for an exercise that has no code to show. */
export function solutionsPanel(
  { solutions, slow, lesson }: Exercise,
  { languages }: Catalog,
): HTMLElement | undefined {
  const models = listings(solutions, languages);
  const about =
    models.length > 1
      ? "The judge accepts each of these, and times your solution against one of them."
      : "The judge times your solution against this one.";
  const isInLesson = lesson.some(({ title }) => title === SLOW);
  const contents = [
    ...group("Model solutions", about, models),
    ...group(
      SLOW,
      "Right, but too slow to be accepted.",
      isInLesson ? [] : listings(slow, languages),
    ),
  ];
  return contents.length > 0 ? html("article", { class: "text" }, ...contents) : undefined;
}
