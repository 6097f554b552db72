import { VERDICT_TITLES } from "../generated";
import type { IconName } from "../shell/icons";
import { capitalised } from "../shell/widgets";

export interface Look {
  title: string;
  tone: "good" | "bad" | "warn";
  picture: IconName;
}

type VerdictName = keyof typeof VERDICT_TITLES;

const STYLES: Record<VerdictName, Omit<Look, "title">> = {
  accepted: { tone: "good", picture: "check" },
  "wrong-answer": { tone: "bad", picture: "cross" },
  "too-slow": { tone: "warn", picture: "clock" },
  crashed: { tone: "bad", picture: "alert" },
  "compile-error": { tone: "bad", picture: "alert" },
  "out-of-memory": { tone: "warn", picture: "alert" },
};

export const NOT_RUN: Look = { title: "Not run", tone: "warn", picture: "alert" };

export function isKnownVerdict(verdict: string): verdict is VerdictName {
  return Object.hasOwn(STYLES, verdict);
}

export function lookOf(verdict: string, heading?: string): Look {
  if (!isKnownVerdict(verdict)) return { ...NOT_RUN, title: verdict };
  return { ...STYLES[verdict], title: capitalised(heading ?? VERDICT_TITLES[verdict]) };
}
