import { entries } from "./journal";

export type Standing = "untouched" | "started" | "accepted";

/** How far the learner has got in one language or, with none given, in their best. */
export function standing(exercise: string, language?: string): Standing {
  const work = entries().filter(
    (entry) => entry.exercise === exercise && entry.language === (language ?? entry.language),
  );
  if (work.some((it) => it.kind === "submission" && it.verdict === "accepted")) return "accepted";
  return work.length > 0 ? "started" : "untouched";
}
