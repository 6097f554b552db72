import { html } from "../player/elements";
import type { Catalog, Exercise, Language } from "../server/catalog";
import { icon } from "../shell/icons";
import type { Page } from "../shell/router";
import { button, counted, messageOf } from "../shell/widgets";
import { downloadBackup, type Imported, importBackup } from "../storage/backup";
import { entries, watchJournal } from "../storage/journal";
import { standing } from "../storage/progress";
import { settings } from "../storage/settings";
import { standingBadge } from "./badge";

const MARKS = {
  accepted: { picture: "check", tone: "good", words: "accepted" },
  started: { picture: "pencil", tone: "warn", words: "in progress" },
  untouched: { picture: undefined, tone: "", words: "not started" },
} as const;

function mark(exercise: Exercise, language: Language): HTMLElement {
  const { picture, tone, words } = MARKS[standing(exercise.name, language.name)];
  const label = `${exercise.title} in ${language.title}: ${words}`;
  const href = `#/exercise/${exercise.name}/code`;
  const link = html("a", { class: `mark ${tone}`, href, title: label, "aria-label": label });
  link.append(picture ? icon(picture) : "");
  link.addEventListener("click", () => settings.set("language", language.name));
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
  const submitted = entries().filter(({ kind }) => kind === "submission").length;
  return `${solved} of ${exercises.length} exercises accepted, in ${counted(submitted, "submission")}.`;
}

function describe({ added, conflicts }: Imported): string {
  if (added.length === 0) return "This browser already has everything in that file.";
  const drafts = added.filter(({ kind }) => kind === "draft").length;
  const total = `Imported ${counted(drafts, "draft")} and ${counted(added.length - drafts, "submission")}.`;
  if (conflicts === 0) return total;
  return (
    `${total} For ${counted(conflicts, "solution")} the file and this browser differ: ` +
    "the later text is in the editor, and the other is under Versions."
  );
}

function backup(): HTMLElement {
  const outcome = html("p", { class: "outcome", role: "status" });
  const picker = html("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    try {
      outcome.replaceChildren(icon("check"), describe(await importBackup(file)));
      outcome.className = "outcome good";
    } catch (error) {
      const text = `Nothing was imported from “${file.name}”. ${messageOf(error)}`;
      outcome.replaceChildren(icon("alert"), text);
      outcome.className = "outcome bad";
    }
    picker.value = "";
  });
  const about =
    `Drafts and progress are kept in this browser, for ${location.host}. Export them to keep a ` +
    "copy, or to move to another browser or port. An import only ever adds.";
  return html(
    "section",
    { class: "card backup" },
    html("h2", {}, "Take your work with you"),
    html("p", { class: "muted" }, about),
    html(
      "div",
      { class: "row" },
      button("Export", "download", downloadBackup),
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
    element: html("div", { class: "page narrow" }, heading, grid, backup()),
  };
}
