import type { Exercise } from "../generated";
import { html } from "../player/elements";
import { button } from "../shell/widgets";
import { settings } from "../storage/settings";
import { prose } from "./prose";

/** The hints, of which each press reveals one more. */
export function hints({ name, hints: all }: Exercise): HTMLElement {
  const total = all.length;
  const list = html("ol", { class: "hints", "aria-live": "polite" });
  const press = (): void => {
    reveal(list.children.length < total ? list.children.length + 1 : 0);
    settings.set(`hints.${name}`, String(list.children.length));
  };
  const control = button("", "bulb", press);

  function reveal(count: number): void {
    if (count === 0) list.replaceChildren();
    const added = all.slice(list.children.length, count);
    list.append(...added.map((hint) => html("li", { class: "callout accent" }, prose(hint))));
    const label = count < total ? `Show hint ${count + 1} of ${total}` : "Hide the hints";
    control.lastElementChild?.replaceChildren(label);
  }
  reveal(Number(settings.get(`hints.${name}`)) || 0);
  return html("section", {}, html("h2", {}, "Hints"), list, control);
}
