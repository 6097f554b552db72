import { icon } from "../../shell/icons";
import { compactButton } from "../controls";
import { html } from "../elements";
import { addressOf } from "../link";
import type { PlayerState } from "../state";
import type { Notice } from "./notice";

/** The button that copies a link to this step. */
export class CopyLink {
  readonly element = compactButton("Copy link", "link", () => void this.copy());

  /** The `notice` offers the link where the browser will not copy it. */
  constructor(
    private readonly state: () => PlayerState,
    private readonly notice: Notice,
  ) {
    this.element.ariaLive = "polite";
  }

  private async copy(): Promise<void> {
    const { element } = this;
    const address = addressOf(this.state());
    try {
      await navigator.clipboard.writeText(address);
      element.style.minWidth = `${element.offsetWidth}px`;
      element.replaceChildren(icon("check"), html("span", {}, "Copied"));
      setTimeout(() => {
        element.replaceChildren(icon("link"), html("span", {}, "Copy link"));
        element.style.minWidth = "";
      }, 1600);
    } catch {
      this.notice.offer(address);
    }
  }
}
