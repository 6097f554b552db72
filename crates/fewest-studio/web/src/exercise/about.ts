// What practice sites show beside an exercise.

import { html } from "../player/elements";
import type { Exercise } from "../server/catalog";
import { icon } from "../shell/icons";
import { capitalised } from "../shell/widgets";

const TONES = { easy: "good", medium: "warn", hard: "bad" };

/** "1345. Jump Game IV", or as much of that as there is. */
export function knownAs({ original }: Exercise): string {
  return [original.number, original.title].filter((it) => it !== null).join(". ");
}

export function difficultyLabel({ difficulty }: Exercise): HTMLElement | "" {
  if (difficulty === null) return "";
  return html("span", { class: `difficulty ${TONES[difficulty]}` }, capitalised(difficulty));
}

function original(exercise: Exercise): HTMLElement | "" {
  const name = knownAs(exercise);
  const { link } = exercise.original;
  if (link === null) return name && html("span", { class: "original" }, name);
  const attributes = { class: "original", href: link, target: "_blank", rel: "noreferrer" };
  return html("a", attributes, name || "The original", icon("outside"));
}

export function aboutLine(exercise: Exercise): HTMLElement | "" {
  const topics = exercise.topics.map((topic) => html("span", { class: "badge" }, topic));
  const facts = [original(exercise), difficultyLabel(exercise), ...topics];
  return facts.some(Boolean) ? html("p", { class: "row about" }, ...facts) : "";
}
