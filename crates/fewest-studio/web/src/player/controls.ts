import type { Choice } from "../generated";
import { type IconName, icon } from "../shell/icons";
import { button } from "../shell/widgets";
import { html, uniqueId } from "./elements";

/** A button that is only its icon where the toolbar is short of room. */
export function compactButton(label: string, picture: IconName, act: () => void): HTMLElement {
  return Object.assign(button(label, picture, act, "pl-compact"), { title: label });
}

export function submitButton(label: string): HTMLButtonElement {
  return html("button", { type: "submit", class: "button primary" }, label);
}

export function iconButton(label: string, key: string, picture: IconName, click: () => void) {
  const names = { "aria-label": label, title: `${label} (${key})` };
  return html("button", { type: "button", class: "pl-round", ...names, click }, icon(picture));
}

export function form(classes: string, submit: () => void, ...children: Element[]): HTMLFormElement {
  const element = html("form", { class: classes }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

export function row(...controls: Element[]): HTMLElement {
  return html("div", { class: "pl-row" }, ...controls);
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
  select.value = chosen;
  if (select.selectedIndex < 0) select.selectedIndex = 0;
}

/** Radio buttons drawn as one strip. */
export class Segments {
  readonly element: HTMLElement;
  private readonly group = uniqueId();
  private names = "";

  constructor(label: string, choose: (name: string) => void) {
    this.element = html("div", {
      class: "pl-segments optional",
      role: "radiogroup",
      "aria-label": label,
    });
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
