import { difficultyLabel } from "../exercise/about";
import type { Catalog, Exercise } from "../generated";
import { html } from "../player/elements";
import { exerciseAddress } from "../shell/address";
import { icon } from "../shell/icons";
import type { Page } from "../shell/router";
import { sentence } from "../shell/widgets";
import { keyOf, ownFolder } from "../storage/binding";
import { watchJournal } from "../storage/journal";
import { chooseOnFollow, draftsIn } from "../storage/language";
import { standing } from "../storage/progress";
import { art } from "./art";
import { standingBadge } from "./badge";

function card(exercise: Exercise, place: number, { languages }: Catalog): HTMLElement {
  const acceptedIn = languages
    .filter(({ name }) => standing(exercise.name, name) === "accepted")
    .map(({ title }) => title);
  return html(
    "li",
    { class: "card exercise-card" },
    art(exercise.name),
    exercise.isBuiltIn
      ? html("span", { class: "place muted", "aria-hidden": "true" }, String(place))
      : "",
    html("h3", {}, html("a", { href: exerciseAddress(exercise.name) }, exercise.title)),
    html("div", { class: "card-facts" }, difficultyLabel(exercise), exercise.knownAs),
    html("p", { class: "muted" }, ...sentence(exercise.summary)),
    html("div", { class: "card-topics muted" }, exercise.topics.join(" · ")),
    html(
      "div",
      { class: "card-foot" },
      ownFolder() ? standingBadge(standing(exercise.name)) : "",
      html("span", { class: "muted" }, acceptedIn.join(", ")),
    ),
  );
}

function cardGroup(title: string, exercises: Exercise[], catalog: Catalog): HTMLElement | "" {
  if (exercises.length === 0) return "";
  const cards = exercises.map((exercise, index) => card(exercise, index + 1, catalog));
  return html("section", {}, html("h2", {}, title), html("ol", { class: "cards" }, ...cards));
}

/** A link to the latest draft of an unfinished exercise, or else to the first that is left. */
function nextStep({ exercises, languages }: Catalog): HTMLElement | string {
  const left = exercises.filter(({ name }) => standing(name) !== "accepted");
  const draft = draftsIn(languages).find((it) =>
    left.some(({ name }) => keyOf(name) === it.exercise),
  );
  const next = left.find(({ name }) => keyOf(name) === draft?.exercise) ?? left[0];
  if (!next) return "";
  const label = `${draft ? "Continue" : "Start"}: ${next.title}`;
  const attributes = { class: "button primary large", href: exerciseAddress(next.name) };
  const link = html("a", attributes, label, icon("arrow"));
  if (draft) chooseOnFollow(link, next.name, draft.language);
  return link;
}

function hero(catalog: Catalog): HTMLElement {
  const pitch =
    "Watch each search unfold, write your own, and get back the smallest case that breaks it. " +
    "Everything runs on this machine.";
  return html(
    "div",
    { class: "hero" },
    html("h1", {}, "Get there in the ", html("em", {}, "fewest"), " moves."),
    html("p", { class: "lede muted" }, pitch),
    html(
      "div",
      { class: "row" },
      nextStep(catalog),
      html("a", { class: "button large", href: "#/play" }, icon("play"), "Open the playground"),
    ),
  );
}

export function homePage(catalog: Catalog, signal: AbortSignal): Page {
  const element = html("div", { class: "page home" });
  const loaded = catalog.exercises.filter(({ isBuiltIn }) => !isBuiltIn);
  const track = catalog.exercises.filter(({ isBuiltIn }) => isBuiltIn);
  watchJournal(signal, () =>
    element.replaceChildren(
      hero(catalog),
      cardGroup("From your teacher", loaded, catalog),
      cardGroup("The track", track, catalog),
      html(
        "p",
        { class: "colophon" },
        html("a", { class: "muted", href: "/licences.txt" }, "Third-party licences"),
      ),
    ),
  );
  return { title: "Exercises", element };
}
