import { html } from "../player/elements";
import type { Page } from "../shell/router";
import { sentence } from "../shell/widgets";

export function messagePage(title: string, text: string): Page {
  const element = html(
    "div",
    { class: "page message-page" },
    html("h1", {}, title),
    html("p", { class: "lede muted" }, ...sentence(text)),
    html("a", { class: "button primary", href: "#/" }, "See the exercises"),
  );
  return { title, element };
}
