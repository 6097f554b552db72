import { html } from "../player/elements";
import type { Catalog, Exercise } from "../server/catalog";
import { icon } from "../shell/icons";
import type { Page } from "../shell/router";
import { sentence } from "../shell/widgets";
import { entries, watchJournal } from "../storage/journal";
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

function shelfOf(title: string, exercises: Exercise[], catalog: Catalog): HTMLElement {
  const cards = exercises.map((exercise) => card(exercise, catalog));
  return html("section", {}, html("h2", {}, title), html("ul", { class: "cards" }, ...cards));
}

/** A link to the unfinished exercise last worked on, or else to the first that is left. */
function nextStep({ exercises }: Catalog): HTMLElement | string {
  const left = exercises.filter(({ name }) => standing(name) !== "accepted");
  const [resumed] = entries().flatMap((entry) => left.filter((it) => it.name === entry.exercise));
  const next = resumed ?? left[0];
  if (!next) return "";
  const label = `${resumed ? "Continue" : "Start"}: ${next.title}`;
  const attributes = { class: "button primary large", href: `#/exercise/${next.name}` };
  return html("a", attributes, label, icon("arrow"));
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
      shelfOf("The puzzles", main, catalog),
      shelfOf("The follow-ups", followUps, catalog),
      html(
        "p",
        { class: "colophon" },
        html("a", { href: "/licences.txt" }, "Third-party licences"),
      ),
    ),
  );
  return { title: "Exercises", element };
}
