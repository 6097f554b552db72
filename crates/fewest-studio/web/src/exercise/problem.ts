import type { Catalog, Example, Exercise } from "../generated";
import { html } from "../player/elements";
import { button, sentence } from "../shell/widgets";
import { aboutLine } from "./about";
import { assuranceSection } from "./assurance";
import { caseView } from "./case";
import type { Play } from "./context";
import { hints } from "./hints";
import { nextSection } from "./next";
import { prose } from "./prose";

function examples(exercise: Exercise, play: Play | undefined): HTMLElement[] {
  const view = (example: Example, index: number): HTMLElement => {
    const bar = html("div", { class: "example-bar" }, html("h3", {}, `Example ${index + 1}`));
    if (play) {
      const watch = button("Watch", "play", () => play(example.input.text, ""), "quiet");
      watch.ariaLabel = `Watch example ${index + 1}`;
      bar.append(watch);
    }
    const { explanation } = example;
    return html(
      "div",
      { class: "example" },
      bar,
      caseView(exercise, example),
      explanation && html("p", { class: "muted" }, ...sentence(explanation)),
    );
  };
  const views = exercise.examples.map(view);
  return views.length > 0 ? [html("h2", {}, "Examples"), ...views] : [];
}

function limits(exercise: Exercise): HTMLElement[] {
  const items = exercise.limits.map((limit) => html("li", {}, ...sentence(limit)));
  if (items.length === 0) return [];
  return [html("h2", {}, "Limits"), html("div", { class: "prose" }, html("ul", {}, ...items))];
}

export function problemPanel(
  catalog: Catalog,
  exercise: Exercise,
  play: Play | undefined,
  signal: AbortSignal,
): HTMLElement {
  return html(
    "article",
    { class: "text" },
    aboutLine(exercise),
    prose(exercise.statement),
    ...examples(exercise, play),
    ...limits(exercise),
    exercise.hints.length > 0 ? hints(exercise) : "",
    nextSection(catalog, exercise),
    assuranceSection(exercise, signal),
  );
}
