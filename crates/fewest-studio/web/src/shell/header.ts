import { html, setAttributes } from "../player/elements";
import logo from "./logo.svg";
import { notices } from "./notices";
import { themeSwitch } from "./theme-switch";
import { button } from "./widgets";

const PLACES = [
  { title: "Exercises", href: "#/", routes: /^(#\/?)?$|^#\/exercise\// },
  { title: "Playground", href: "#/play", routes: /^#\/play/ },
  { title: "Progress", href: "#/progress", routes: /^#\/progress/ },
];

export function header(main: HTMLElement): HTMLElement {
  const links = PLACES.map(({ title, href, routes }) => {
    const link = html("a", { href }, title);
    const mark = (): void =>
      setAttributes(link, { "aria-current": routes.test(location.hash) && "page" });
    addEventListener("hashchange", mark);
    mark();
    return link;
  });
  const brand = html(
    "a",
    { class: "brand", href: "#/", "aria-label": "fewest studio" },
    html("img", { src: logo, alt: "", width: 26, height: 26 }),
    html("span", {}, "fewest ", html("span", { class: "muted" }, "studio")),
  );
  const bar = html(
    "div",
    { class: "top-bar" },
    button("Skip to content", undefined, () => main.focus(), "skip"),
    brand,
    html("nav", { "aria-label": "Site" }, ...links),
    themeSwitch(),
  );
  return html("header", { class: "site-header" }, bar, notices());
}
