import { html } from "../player/elements";
import { type IconName, icon } from "../shell/icons";

export interface Look {
  title: string;
  tone: "good" | "bad" | "warn";
  picture: IconName;
}

const LOOKS = new Map<string, Look>([
  ["accepted", { title: "Accepted", tone: "good", picture: "check" }],
  ["wrong-answer", { title: "Wrong answer", tone: "bad", picture: "cross" }],
  ["too-slow", { title: "Too slow", tone: "warn", picture: "clock" }],
  ["crashed", { title: "Crashed", tone: "bad", picture: "alert" }],
  ["compile-error", { title: "Does not compile", tone: "bad", picture: "alert" }],
  ["out-of-memory", { title: "Out of memory", tone: "warn", picture: "alert" }],
]);

export const NOT_RUN: Look = { title: "Not run", tone: "warn", picture: "alert" };

export function isKnownVerdict(verdict: string): boolean {
  return LOOKS.has(verdict);
}

export function lookOf(verdict: string): Look {
  return LOOKS.get(verdict) ?? { title: verdict, tone: "warn", picture: "alert" };
}

export function verdictBadge(verdict: string): HTMLElement {
  const { title, tone, picture } = lookOf(verdict);
  return html("span", { class: `badge ${tone}` }, icon(picture), title);
}
