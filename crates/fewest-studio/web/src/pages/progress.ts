import type { Catalog, Exercise, Language } from "../generated";
import { html } from "../player/elements";
import { exerciseAddress } from "../shell/address";
import { icon } from "../shell/icons";
import type { Page } from "../shell/router";
import { counted } from "../shell/widgets";
import { ownFolder } from "../storage/binding";
import { allWork, watchJournal } from "../storage/journal";
import { chooseOnFollow } from "../storage/language";
import { standing } from "../storage/progress";
import { backupCard } from "./backup";
import { STANDINGS, standingBadge } from "./badge";
import { foreignWorkCards } from "./foreign-work";

function mark(exercise: Exercise, language: Language): HTMLElement {
  const { picture, tone, title } = STANDINGS[standing(exercise.name, language.name)];
  const label = `${exercise.title} in ${language.title}: ${title.toLowerCase()}`;
  const href = exerciseAddress(exercise.name, "code");
  const link = html("a", { class: `mark ${tone}`, href, title: label, "aria-label": label });
  link.append(picture ? icon(picture) : "");
  chooseOnFollow(link, exercise.name, language.name);
  return link;
}

function table({ exercises, languages }: Catalog): HTMLElement {
  const titles = ["Exercise", ...languages.map(({ title }) => title)];
  const head = titles.map((title) => html("th", { scope: "col" }, html("span", {}, title)));
  const rows = exercises.map((exercise) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, exercise.title),
      ...languages.map((language) => html("td", {}, mark(exercise, language))),
    ),
  );
  return html("table", {}, html("thead", {}, html("tr", {}, ...head)), html("tbody", {}, ...rows));
}

function tally({ exercises }: Catalog): string {
  if (!ownFolder()) return "Your work is not open in this tab yet.";
  const solved = exercises.filter(({ name }) => standing(name) === "accepted").length;
  const submitted = allWork().filter(({ kind }) => kind === "submission").length;
  return `${solved} of ${exercises.length} exercises accepted, in ${counted(submitted, "submission")}.`;
}

export function progressPage(catalog: Catalog, signal: AbortSignal): Page {
  const summary = html("p", { class: "lede muted" });
  const grid = html("div", { class: "card progress-grid", hidden: !ownFolder() });
  const key = html(
    "p",
    { class: "row progress-key" },
    standingBadge("accepted"),
    standingBadge("started"),
  );
  watchJournal(signal, () => {
    summary.textContent = tally(catalog);
    grid.replaceChildren(table(catalog), key);
  });
  const heading = html("div", { class: "row page-heading" }, html("h1", {}, "Progress"), summary);
  return {
    title: "Progress",
    element: html(
      "div",
      { class: "page narrow" },
      heading,
      foreignWorkCards(signal),
      grid,
      backupCard(catalog, signal),
    ),
  };
}
