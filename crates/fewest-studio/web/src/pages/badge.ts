import { badge } from "../shell/widgets";
import type { Standing } from "../storage/progress";

export const STANDINGS = {
  accepted: { title: "Accepted", tone: "good", picture: "check" },
  started: { title: "In progress", tone: "warn", picture: "pencil" },
  untouched: { title: "Not started", tone: "", picture: undefined },
} as const;

export const standingBadge = (standing: Standing): HTMLElement => badge(STANDINGS[standing]);
