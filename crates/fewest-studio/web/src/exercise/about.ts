// What practice sites show beside an exercise.

import type { Exercise } from "../generated";
import { html } from "../player/elements";
import { icon } from "../shell/icons";
import { badge, capitalised } from "../shell/widgets";

const TONES = { easy: "good", medium: "warn", hard: "bad" };

export function difficultyLabel({ difficulty }: Exercise): HTMLElement | "" {
  if (difficulty === null) return "";
  return html("span", { class: `difficulty ${TONES[difficulty]}` }, capitalised(difficulty));
}

function original({ knownAs: name, link }: Exercise): HTMLElement | "" {
  if (link === null) return name && html("span", { class: "original" }, name);
  const attributes = { class: "original", href: link, target: "_blank", rel: "noreferrer" };
  return html("a", attributes, name || "The original", icon("outside"));
}

export function aboutLine(exercise: Exercise): HTMLElement | "" {
  const topics = exercise.topics.map((title) => badge({ title }));
  const facts = [original(exercise), difficultyLabel(exercise), ...topics];
  return facts.some(Boolean) ? html("p", { class: "row about" }, ...facts) : "";
}
