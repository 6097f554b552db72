import { html } from "../player/elements";
import { icon } from "../shell/icons";
import type { Standing } from "../storage/progress";

export function standingBadge(standing: Standing): HTMLElement {
  switch (standing) {
    case "accepted":
      return html("span", { class: "badge good" }, icon("check"), "Accepted");
    case "started":
      return html("span", { class: "badge warn" }, icon("pencil"), "In progress");
    case "untouched":
      return html("span", { class: "badge" }, "Not started");
  }
}
