import type { Catalog, Exercise, Language, Solution } from "../generated";
import { languageFor } from "../storage/language";
import { StepPanel } from "./step-panel";

const ABOUT =
  "This exercise has no animation of its own, but you can watch its model solution run, line by " +
  "line. That gives the method away, so try the exercise and its hints first.";

function withModels(languages: Language[], { solutions }: Exercise): Language[] {
  return languages.filter(({ name }) => solutions[name]);
}

/** The model in the learner's language if this machine can run that, or else in another. */
function runnableModel({ languages }: Catalog, exercise: Exercise): Solution {
  const { name, solutions } = exercise;
  const preferred = languageFor(name, languages);
  const written = withModels([...(preferred ? [preferred] : []), ...languages], exercise);
  // With none to run, the server says what to install.
  const language = (written.find((it) => !it.missing) ?? written[0])?.name ?? "";
  return { exercise: name, language, source: solutions[language] ?? "" };
}

/** The Watch tab of an exercise that has no animation. Nothing if it has no model. */
export function modelSteps(
  catalog: Catalog,
  exercise: Exercise,
  signal: AbortSignal,
): StepPanel | undefined {
  if (withModels(catalog.languages, exercise).length === 0) return undefined;
  const solution = (): Solution => runnableModel(catalog, exercise);
  return new StepPanel(
    exercise,
    { action: "Show the model at work", about: ABOUT, solution },
    signal,
  );
}
