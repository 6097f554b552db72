import { isKnownVerdict } from "../exercise/verdict";
import type { Catalog } from "../generated";
import { html } from "../player/elements";
import { counted } from "../shell/widgets";
import { keyOf } from "../storage/binding";
import type { Work } from "../storage/entry";
import type { Conflict, Imported } from "../storage/import";

const LIST = new Intl.ListFormat("en-GB");
const MOST_NAMES = 10;

function titleIn(known: { name: string; title: string }[], name: string): string | undefined {
  return known.find((it) => it.name === name)?.title;
}

function total(added: Work[]): string {
  if (added.length === 0) return "The studio already has everything in that file.";
  const count = (kind: Work["kind"]): number => added.filter((it) => it.kind === kind).length;
  const parts = [counted(count("draft"), "draft"), counted(count("submission"), "submission")];
  if (count("input") > 0) parts.push(counted(count("input"), "own input"));
  return `Imported ${LIST.format(parts)}.`;
}

function conflictLine({ theirs, theirsIsLater }: Conflict, catalog: Catalog): string {
  const exercise = titleIn(catalog.exercises, theirs.exercise) ?? theirs.exercise;
  const [place, earlier] =
    theirs.kind === "draft"
      ? [`in ${titleIn(catalog.languages, theirs.language) ?? theirs.language}`, "Versions"]
      : ["(own input)", "Earlier inputs"];
  const outcome = theirsIsLater
    ? `The file’s text is later and is now open. Yours is under ${earlier}.`
    : `Your text is later and stays open. The file’s is under ${earlier}.`;
  return `${exercise} ${place} differs. ${outcome}`;
}

function unknownLines(added: Work[], { exercises, languages }: Catalog): string[] {
  const unknown = {
    exercise: added.map((it) => it.exercise).filter((name) => !titleIn(exercises, name)),
    language: added
      .flatMap((it) => (it.kind === "input" ? [] : it.language))
      .filter((name) => !titleIn(languages, name)),
    verdict: added
      .flatMap((it) => (it.kind === "submission" ? it.verdict : []))
      .filter((name) => !isKnownVerdict(name)),
  };
  return Object.entries(unknown).flatMap(([noun, repeated]) => {
    const names = [...new Set(repeated)].map((name) => `“${name}”`);
    if (names.length === 0) return [];
    const rest = names.splice(MOST_NAMES);
    const listed = LIST.format(rest.length > 0 ? [...names, `${rest.length} more`] : names);
    const fate =
      noun === "verdict"
        ? "Those submissions are kept, and do not count as accepted."
        : "That work is kept and exported, but cannot be opened here.";
    return `This studio does not know the ${noun}${names.length > 1 ? "s" : ""} ${listed}. ${fate}`;
  });
}

/** What an import added, and whatever about it the learner should check. */
export function importReport(
  { added, conflicts }: Imported,
  served: Catalog,
): { element: HTMLElement; hasCautions: boolean } {
  // Entries name an exercise by its key.
  const exercises = served.exercises.map((exercise) => ({
    ...exercise,
    name: keyOf(exercise.name),
  }));
  const catalog = { ...served, exercises };
  const cautions = [
    ...conflicts.map((conflict) => conflictLine(conflict, catalog)),
    ...unknownLines(added, catalog),
  ];
  const hasCautions = cautions.length > 0;
  const list = html("ul", {}, ...cautions.map((line) => html("li", {}, line)));
  return { element: html("div", {}, total(added), hasCautions ? list : ""), hasCautions };
}
