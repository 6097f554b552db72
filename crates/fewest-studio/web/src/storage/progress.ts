import { keyOf } from "./binding";
import { allWork } from "./journal";

export type Standing = "untouched" | "started" | "accepted";

/** How far the learner has got in one language or, with none given, in their best. */
export function standing(exercise: string, language?: string): Standing {
  const key = keyOf(exercise);
  const work = allWork().filter(
    (it) => it.kind !== "input" && it.exercise === key && it.language === (language ?? it.language),
  );
  if (work.some((it) => it.kind === "submission" && it.verdict === "accepted")) return "accepted";
  return work.length > 0 ? "started" : "untouched";
}
