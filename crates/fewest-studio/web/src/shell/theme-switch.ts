import { html } from "../player/elements";
import { settings } from "../storage/settings";

import { icon } from "./icons";

/** Follows the system until the learner picks the other theme, and again once they pick it back. */
export function themeSwitch(): HTMLElement {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const system = (): string => (systemIsDark.matches ? "dark" : "light");
  const shown = (): string => settings.get("theme") || system();
  const other = (): string => (shown() === "dark" ? "light" : "dark");

  const control = html("button", { type: "button", class: "button quiet square" });
  const update = (): void => {
    if (document.documentElement.dataset.theme === shown()) return;
    document.documentElement.dataset.theme = shown();
    control.title = `Switch to the ${other()} theme`;
    control.ariaLabel = control.title;
    control.replaceChildren(icon(shown() === "dark" ? "sun" : "moon"));
  };
  control.addEventListener("click", () => {
    settings.set("theme", other() === system() ? "" : other());
    update();
  });
  systemIsDark.addEventListener("change", update);
  addEventListener("storage", update);
  update();
  return control;
}
