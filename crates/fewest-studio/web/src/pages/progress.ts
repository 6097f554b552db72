import { html } from "../player/elements";
import type { Catalog, Exercise, Language } from "../server/catalog";
import { exerciseAddress } from "../shell/address";
import { icon } from "../shell/icons";
import type { Page } from "../shell/router";
import { button, counted, messageOf } from "../shell/widgets";
import { downloadExport } from "../storage/export";
import { folderState, watchFolder } from "../storage/folder";
import { importFile } from "../storage/import";
import { allWork, watchJournal } from "../storage/journal";
import { chooseOnFollow } from "../storage/language";
import { standing } from "../storage/progress";
import { standingBadge } from "./badge";
import { importReport } from "./import-report";

const MARKS = {
  accepted: { picture: "check", tone: "good", words: "accepted" },
  started: { picture: "pencil", tone: "warn", words: "in progress" },
  untouched: { picture: undefined, tone: "", words: "not started" },
} as const;

function mark(exercise: Exercise, language: Language): HTMLElement {
  const { picture, tone, words } = MARKS[standing(exercise.name, language.name)];
  const label = `${exercise.title} in ${language.title}: ${words}`;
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
  const solved = exercises.filter(({ name }) => standing(name) === "accepted").length;
  const submitted = allWork().filter(({ kind }) => kind === "submission").length;
  return `${solved} of ${exercises.length} exercises accepted, in ${counted(submitted, "submission")}.`;
}

function whereabouts(signal: AbortSignal): HTMLElement {
  const element = html("p", { class: "muted" });
  const update = (): void => {
    const { path } = folderState();
    element.replaceChildren(
      "Drafts, submissions and your own inputs are kept in ",
      path === undefined ? "the studio’s data folder" : html("code", {}, path),
      ". Export them to keep a copy, or to move to another machine. An import only ever adds.",
    );
  };
  watchFolder(update, signal);
  update();
  return element;
}

function backup(catalog: Catalog, signal: AbortSignal): HTMLElement {
  const outcome = html("div", { class: "outcome", role: "status" });
  const picker = html("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    try {
      const { element, hasCautions } = importReport(await importFile(file), catalog);
      outcome.replaceChildren(icon(hasCautions ? "alert" : "check"), element);
      outcome.className = `outcome ${hasCautions ? "warn" : "good"}`;
    } catch (error) {
      const text = `Nothing was imported from “${file.name}”. ${messageOf(error)}`;
      outcome.replaceChildren(icon("alert"), text);
      outcome.className = "outcome bad";
    }
    picker.value = "";
  });
  return html(
    "section",
    { class: "card backup" },
    html("h2", {}, "Take your work with you"),
    whereabouts(signal),
    html(
      "div",
      { class: "row" },
      button("Export", "download", downloadExport),
      button("Import", "upload", () => picker.click()),
      picker,
    ),
    outcome,
  );
}

export function progressPage(catalog: Catalog, signal: AbortSignal): Page {
  const summary = html("p", { class: "lede" });
  const grid = html("div", { class: "card progress-grid" });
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
  const heading = html("div", { class: "page-heading" }, html("h1", {}, "Progress"), summary);
  return {
    title: "Progress",
    element: html("div", { class: "page narrow" }, heading, grid, backup(catalog, signal)),
  };
}
