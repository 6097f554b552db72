import { html } from "../player/elements";
import type { Example, Exercise } from "../server/catalog";
import { button, prose, sentence } from "../shell/widgets";
import { caseView } from "./case";
import type { Play } from "./context";
import { hints } from "./hints";

function exampleView(example: Example, number: number, play: Play): HTMLElement {
  const watch = button("Watch", "play", () => play(JSON.stringify(example.input), ""), "quiet");
  watch.ariaLabel = `Watch example ${number}`;
  return html(
    "div",
    { class: "example" },
    html("div", { class: "example-bar" }, html("h3", {}, `Example ${number}`), watch),
    caseView(example),
    html("p", { class: "muted" }, ...sentence(example.explanation)),
  );
}

export function problemPanel(exercise: Exercise, play: Play): HTMLElement {
  const limits = exercise.limits.map((limit) => html("li", {}, ...sentence(limit)));
  return html(
    "article",
    { class: "text" },
    prose(exercise.statement),
    html("h2", {}, "Examples"),
    ...exercise.examples.map((example, index) => exampleView(example, index + 1, play)),
    html("h2", {}, "Limits"),
    html("div", { class: "prose" }, html("ul", {}, ...limits)),
    hints(exercise),
  );
}
