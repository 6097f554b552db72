import { html, setAttributes, setText } from "../player/elements";
import { Transport } from "../player/panels/transport";
import type { Playback } from "../player/playback";
import { counted } from "../shell/widgets";
import type { Walk } from "./walk";

/** The player's controls, with a break where steps were skipped, and the whole run's numbers. */
export class Timeline {
  readonly element: HTMLElement;
  private readonly transport: Transport;
  private readonly breaks = html("span", { "aria-hidden": "true" });
  private readonly count = html("span", { class: "pl-count muted" });

  constructor(playback: Playback) {
    this.transport = new Transport(playback, "pass of this line");
    this.element = this.transport.element;
    this.element.querySelector(".pl-scrubber")?.prepend(this.breaks);
    this.element.querySelector(".pl-count")?.replaceWith(this.count);
  }

  load(walk: Walk): void {
    this.transport.load(walk, walk.recording.departure?.step);
    this.count.style.minWidth = `${2 * walk.numberOf(walk.last).length + 3}ch`;
    const breakAt = (index: number) =>
      html("span", { class: "st-break", "--share": Math.max(0, index - 0.5) / walk.last });
    this.breaks.replaceChildren(...walk.gaps.map(breakAt));
  }

  show(walk: Walk): void {
    this.transport.show(walk);
    const [number, all] = [walk.numberOf(walk.index), walk.numberOf(walk.last)];
    setText(this.count, `${number} / ${all}`);
    const gap = walk.skipped > 0 ? `, after ${counted(walk.skipped, "skipped step")}` : "";
    const slider = this.element.querySelector("input");
    if (slider) setAttributes(slider, { "aria-valuetext": `Step ${number} of ${all}${gap}` });
  }
}
