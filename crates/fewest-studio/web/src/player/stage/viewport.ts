import { html, setAttributes } from "../elements";
import type { Plan, Room } from "./picture";

/** The window on a drawing. It draws to fit, and scrolls to keep the action in view. */
export class Viewport {
  readonly element: HTMLElement;
  private plan: Plan | undefined;
  private drawnFor = "";

  constructor(subject: string) {
    const label = `${subject}. Space plays, and the arrow keys step.`;
    const attributes = { class: "pl-viewport", tabindex: 0, role: "group", "aria-label": label };
    this.element = html("div", attributes);
  }

  get scrolls(): boolean {
    return this.element.hasAttribute("data-scrolls");
  }

  /** Makes the next `fit` draw, even for the same room. */
  forget(): void {
    this.plan = undefined;
    this.drawnFor = "";
  }

  /** A picture for the room that there is now, unless the last one was made for it. */
  fit<Drawn extends Plan>(draw: (room: Room) => Drawn, squeeze: boolean): Drawn | undefined {
    const { element } = this;
    if (element.offsetWidth === 0) return undefined;
    const height = Number.parseFloat(getComputedStyle(element).maxHeight);
    const room = { width: element.offsetWidth, height, squeeze };
    if (JSON.stringify(room) === this.drawnFor) return undefined;
    this.drawnFor = JSON.stringify(room);
    let picture = draw(room);
    const scrolls = picture.width > room.width || picture.height > room.height;
    // Leave room for the scroll bar, or it would bring on a second one.
    if (scrolls) picture = draw({ ...room, width: room.width - 12 });
    setAttributes(element, { "data-scrolls": scrolls });
    this.plan = picture;
    return picture;
  }

  reveal(position: number | undefined): void {
    const { element, plan } = this;
    if (!plan || position === undefined || !this.scrolls) return;
    const { x, y, width, height } = plan.box(position);
    const margin = 44;
    const nearest = (scroll: number, from: number, to: number, span: number): number =>
      Math.max(to + margin - span, Math.min(scroll, from - margin));
    element.scrollLeft = nearest(element.scrollLeft, x, x + width, element.clientWidth);
    element.scrollTop = nearest(element.scrollTop, y, y + height, element.clientHeight);
  }
}
