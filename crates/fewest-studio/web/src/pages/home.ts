import { html } from "../player/elements";
import type { Catalog, Exercise } from "../server/catalog";
import { icon } from "../shell/icons";
import type { Page } from "../shell/router";
import { sentence } from "../shell/widgets";
import { watchJournal } from "../storage/journal";
import { chooseOnFollow, draftsIn } from "../storage/language";
import { standing } from "../storage/progress";
import { art } from "./art";
import { standingBadge } from "./badge";

function card(exercise: Exercise, { languages }: Catalog): HTMLElement {
  const acceptedIn = languages
    .filter(({ name }) => standing(exercise.name, name) === "accepted")
    .map(({ title }) => title);
  return html(
    "li",
    { class: "card exercise-card" },
    art(exercise.name),
    html("h3", {}, html("a", { href: `#/exercise/${exercise.name}` }, exercise.title)),
    html("p", {}, ...sentence(exercise.summary)),
    html(
      "div",
      { class: "card-foot" },
      standingBadge(standing(exercise.name)),
      html("span", { class: "muted" }, acceptedIn.join(", ")),
    ),
  );
}

function cardGroup(title: string, exercises: Exercise[], catalog: Catalog): HTMLElement {
  const cards = exercises.map((exercise) => card(exercise, catalog));
  return html("section", {}, html("h2", {}, title), html("ul", { class: "cards" }, ...cards));
}

/** A link to the latest draft of an unfinished exercise, or else to the first that is left. */
function nextStep({ exercises, languages }: Catalog): HTMLElement | string {
  const left = exercises.filter(({ name }) => standing(name) !== "accepted");
  const draft = draftsIn(languages).find((it) => left.some(({ name }) => name === it.exercise));
  const next = left.find(({ name }) => name === draft?.exercise) ?? left[0];
  if (!next) return "";
  const label = `${draft ? "Continue" : "Start"}: ${next.title}`;
  const attributes = { class: "button primary large", href: `#/exercise/${next.name}` };
  const link = html("a", attributes, label, icon("arrow"));
  if (draft) chooseOnFollow(link, draft.exercise, draft.language);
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
    html("p", { class: "lede" }, pitch),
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
  const main = catalog.exercises.filter(({ followUp }) => !followUp);
  const followUps = catalog.exercises.filter(({ followUp }) => followUp);
  watchJournal(signal, () =>
    element.replaceChildren(
      hero(catalog),
      cardGroup("The puzzles", main, catalog),
      cardGroup("The follow-ups", followUps, catalog),
      html(
        "p",
        { class: "colophon" },
        html("a", { href: "/licences.txt" }, "Third-party licences"),
      ),
    ),
  );
  return { title: "Exercises", element };
}
