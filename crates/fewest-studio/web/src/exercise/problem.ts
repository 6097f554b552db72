import { html } from "../player/elements";
import type { Example, Exercise } from "../server/catalog";
import { button, prose, sentence } from "../shell/widgets";
import { hints } from "./hints";

/** Opens the player on an input, under a caption that says where the input came from. */
export type Play = (input: string, caption: string) => void;

function example(
  { input, expected, explanation }: Example,
  index: number,
  play: Play,
): HTMLElement {
  const title = `Example ${index + 1}`;
  const watch = button("Watch", "play", () => play(input, ""), "quiet");
  watch.ariaLabel = `Watch example ${index + 1}`;
  return html(
    "div",
    { class: "example" },
    html("div", { class: "example-bar" }, html("h3", {}, title), watch),
    html("p", {}, input, String(expected), ...sentence(explanation)),
  );
}

export function problemPanel(exercise: Exercise, play: Play): HTMLElement {
  const limits = exercise.limits.map((limit) => html("li", {}, ...sentence(limit)));
  return html(
    "article",
    { class: "text" },
    prose(exercise.statement),
    html("h2", {}, "Examples"),
    ...exercise.examples.map((it, index) => example(it, index, play)),
    html("h2", {}, "Limits"),
    html("div", { class: "prose" }, html("ul", {}, ...limits)),
    hints(exercise),
  );
}
