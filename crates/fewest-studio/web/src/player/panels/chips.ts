import { html } from "../elements";

export function chip(text: string | number, state: string): HTMLElement {
  return html("li", { class: "pl-chip", "data-state": state }, String(text));
}

export function chipList(title: string, ...items: HTMLElement[]): HTMLElement {
  return html("ul", { class: "row pl-chips", "aria-label": title }, ...items);
}

export function captioned(title: string, list: HTMLElement): HTMLElement {
  return html("div", {}, html("p", { class: "pl-caption" }, title), list);
}
