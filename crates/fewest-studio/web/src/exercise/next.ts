// What to do after an exercise.

import type { Catalog, Exercise } from "../generated";
import { html } from "../player/elements";
import { exerciseAddress } from "../shell/address";
import { sentence } from "../shell/widgets";
import { standing } from "../storage/progress";

function suggested({ exercises }: Catalog, exercise: Exercise): Exercise[] {
  return exercise.next.flatMap((name) => exercises.filter((it) => it.name === name));
}

/** The first that is not accepted yet: of the author's suggestions, and then round the track. */
export function nextUnsolved(catalog: Catalog, exercise: Exercise): Exercise | undefined {
  const { exercises } = catalog;
  const place = exercises.indexOf(exercise);
  const candidates = [...suggested(catalog, exercise), ...exercises.slice(place), ...exercises];
  return candidates.find((it) => it !== exercise && standing(it.name) !== "accepted");
}

function item(exercise: Exercise): HTMLElement {
  const link = html("a", { href: exerciseAddress(exercise.name) }, exercise.title);
  const known = exercise.knownAs;
  const summary = exercise.summary && `: ${exercise.summary}`;
  return html("li", {}, link, known && ` (${known})`, ...sentence(summary));
}

/** The author's suggestions or, without any, the following exercise. */
export function nextSection(catalog: Catalog, exercise: Exercise): HTMLElement | "" {
  const chosen = suggested(catalog, exercise);
  const following = catalog.exercises.indexOf(exercise) + 1;
  const next = chosen.length > 0 ? chosen : catalog.exercises.slice(following, following + 1);
  if (next.length === 0) return "";
  const list = html("div", { class: "prose" }, html("ul", {}, ...next.map(item)));
  return html("section", { class: "next" }, html("h2", {}, "What to do next"), list);
}
