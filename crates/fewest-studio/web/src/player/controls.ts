import { html, svg, uniqueId } from "./elements";
import type { Choice } from "./scene";

const ICONS = {
  play: "M8 5.5v13l11-6.5z",
  pause: "M8 5.5v13M16 5.5v13",
  first: "M6 6v12M18 6l-7 6 7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  back: "M15 6l-7 6 7 6",
  forward: "M9 6l7 6-7 6",
  levelBack: "M11 6l-6 6 6 6M19 6l-6 6 6 6",
  levelForward: "M13 6l6 6-6 6M5 6l6 6-6 6",
  paste: "M9 4h6v3H9zM9 5.5H6V20h12V5.5h-3M9 12h6M9 16h4",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  save: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  done: "M5 12.5l4.5 4.5L19 7.5",
} as const;

export type Icon = keyof typeof ICONS;

export function icon(name: Icon): SVGSVGElement {
  const attributes = { class: `pl-icon pl-icon-${name}`, viewBox: "0 0 24 24" };
  return svg("svg", { ...attributes, "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}

export function button(label: string, act: () => void, symbol?: Icon): HTMLButtonElement {
  const element = html("button", { type: "button", class: "button" }, html("span", {}, label));
  if (symbol) element.prepend(icon(symbol));
  element.addEventListener("click", act);
  return element;
}

/** A button that is only its icon where the toolbar is short of room. */
export function compactButton(label: string, act: () => void, symbol: Icon): HTMLButtonElement {
  const element = button(label, act, symbol);
  element.classList.add("pl-compact");
  element.title = label;
  return element;
}

export function submitButton(label: string): HTMLButtonElement {
  return html("button", { type: "submit", class: "button primary" }, label);
}

export function iconButton(
  label: string,
  key: string,
  symbol: Icon,
  act: () => void,
): HTMLButtonElement {
  const attributes = { "aria-label": label, title: `${label} (${key})` };
  const element = html(
    "button",
    { type: "button", class: "pl-round", ...attributes },
    icon(symbol),
  );
  element.addEventListener("click", act);
  return element;
}

export function field(label: string, control: HTMLElement): HTMLElement {
  control.id = uniqueId();
  return html("div", { class: "pl-labelled" }, html("label", { for: control.id }, label), control);
}

export function numberInput(min: number, max: number, required = true): HTMLInputElement {
  return html("input", { type: "number", class: "field", min, max, step: 1, required });
}

export function checkbox(label: string): [HTMLLabelElement, HTMLInputElement] {
  const box = html("input", { type: "checkbox" });
  return [html("label", { class: "pl-check" }, box, label), box];
}

export function setOptions(select: HTMLSelectElement, choices: Choice[], chosen: string): void {
  select.replaceChildren(
    ...choices.map(({ name, title }) => html("option", { value: name }, title)),
  );
  select.selectedIndex = Math.max(
    0,
    choices.findIndex(({ name }) => name === chosen),
  );
}

/** Radio buttons drawn as one strip. */
export class Segments {
  readonly element: HTMLElement;
  private readonly group = uniqueId();
  private names = "";

  constructor(label: string, choose: (name: string) => void) {
    this.element = html("div", { class: "pl-segments", role: "radiogroup", "aria-label": label });
    this.element.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) choose(target.value);
    });
  }

  show(choices: Choice[], chosen: string): void {
    const names = choices.map(({ name }) => name).join();
    // Rebuilding the same buttons would take the focus from the one just pressed.
    if (names !== this.names) this.element.replaceChildren(...choices.map((it) => this.radio(it)));
    this.names = names;
    for (const radio of this.element.querySelectorAll("input")) {
      radio.checked = radio.value === chosen;
    }
  }

  private radio({ name, title }: Choice): HTMLElement {
    const input = html("input", { type: "radio", name: this.group, value: name });
    return html("label", {}, input, html("span", {}, title));
  }
}
