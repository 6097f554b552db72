import { html } from "../elements";

/** Why a change was refused, or a link to copy by hand. Errors keep their columns. */
export class Notice {
  readonly element = html("div", { class: "pl-notice", role: "alert" });

  show(message: string | undefined): void {
    this.element.replaceChildren(...(message === undefined ? [] : [html("pre", {}, message)]));
  }

  /** Scrolls to the message, if there is one. */
  bringIntoView(): void {
    this.element.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  offer(address: string): void {
    const text = html("input", { class: "field", readonly: true, value: address });
    this.element.replaceChildren(html("label", {}, "Copy this link:", text));
    text.select();
  }
}
