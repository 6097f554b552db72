import { checkbox } from "../controls";
import { html, setAttributes } from "../elements";
import type { Frame } from "../replay";
import type { Scene, Subject } from "../scene";
import { ArrayPicture } from "./array";
import { BoardPicture } from "./board";
import { Drawing } from "./drawing";
import { legendFor } from "./legend";
import type { Picture, Room } from "./picture";

/** On a board or a longer array, every link at once is a tangle, so they start hidden. */
const MOST_WITH_LINKS = 40;

function pictureOf(subject: Subject, room: Room): Picture {
  return subject.puzzle === "chutes"
    ? new BoardPicture(subject, room)
    : new ArrayPicture(subject, room);
}

function describe(subject: Subject, frame: Frame): string {
  const what =
    subject.puzzle === "chutes"
      ? `A board of ${subject.tiles} tiles with ${subject.chutes.length} chutes`
      : `An array of ${subject.values.length} numbers`;
  return `${what}. Current position ${frame.current}; ${frame.frontier.size} on the frontier.`;
}

/** The window on the drawing. It draws to fit, and scrolls to keep the action in view. */
export class Stage {
  readonly viewport = html("div", {
    class: "pl-viewport",
    tabindex: 0,
    role: "group",
    "aria-label": "The search. Space plays, and the arrow keys step.",
  });
  readonly element = html("div", { class: "pl-stage" }, this.viewport);
  /** The legend, and the options of the view. */
  readonly key: HTMLElement;
  drawing: Drawing | undefined;
  private readonly legend = html("ul", { class: "pl-legend", "aria-label": "Legend" });
  private readonly allLinks: HTMLInputElement;
  private readonly squeeze: HTMLInputElement;
  private readonly squeezeLabel: HTMLElement;
  private subject: Subject | undefined;
  private frame: Frame | undefined;
  private linksChosen = false;
  private drawnFor = "";

  constructor() {
    const [linksLabel, allLinks] = checkbox("Parent links");
    [this.squeezeLabel, this.squeeze] = checkbox("Fit to view");
    this.allLinks = allLinks;
    allLinks.addEventListener("change", () => {
      this.linksChosen = true;
      if (this.frame) this.show(this.frame, 0);
    });
    this.squeeze.addEventListener("change", () => this.redraw());
    const options = html("div", { class: "pl-view-options" }, this.squeezeLabel, linksLabel);
    this.key = html("div", { class: "pl-stage pl-key" }, this.legend, options);
  }

  load(scene: Scene): void {
    const { subject } = scene;
    const uncluttered = subject.puzzle !== "chutes" && subject.values.length <= MOST_WITH_LINKS;
    if (!this.linksChosen) this.allLinks.checked = uncluttered;
    this.legend.replaceChildren(...legendFor(scene));
    this.subject = subject;
    this.drawing = undefined;
    this.frame = undefined;
    this.drawnFor = "";
  }

  show(frame: Frame, pace: number): void {
    this.frame = frame;
    if (!this.drawing || !this.subject) return;
    this.drawing.show(frame, pace, this.allLinks.checked);
    setAttributes(this.drawing.element, { "aria-label": describe(this.subject, frame) });
    const { step } = frame;
    // At speed, chasing every jump's target would only shake the view.
    const target = "move" in step && pace >= 200 ? step.move.to : undefined;
    for (const position of [frame.current, target]) this.reveal(position);
  }

  /** Draws afresh, if the subject or the room for it has changed. */
  redraw(): void {
    const { subject, viewport } = this;
    if (!subject || viewport.offsetWidth === 0) return;
    const height = Number.parseFloat(getComputedStyle(viewport).maxHeight);
    const room = { width: viewport.offsetWidth, height, squeeze: this.squeeze.checked };
    if (JSON.stringify(room) === this.drawnFor) return;
    this.drawnFor = JSON.stringify(room);
    const overflows = (it: Picture): boolean => it.width > room.width || it.height > room.height;
    let picture = pictureOf(subject, room);
    const scrolls = overflows(picture);
    // Leave room for the scroll bar, or it would bring on a second one.
    if (scrolls) picture = pictureOf(subject, { ...room, width: room.width - 12 });
    this.squeezeLabel.hidden = !(scrolls || room.squeeze);
    this.drawing = new Drawing(subject, picture);
    viewport.replaceChildren(this.drawing.element);
    setAttributes(viewport, { "data-scrolls": scrolls });
    if (this.frame) this.show(this.frame, 0);
  }

  private reveal(position: number | undefined): void {
    const { viewport, drawing } = this;
    if (!drawing || position === undefined || !viewport.hasAttribute("data-scrolls")) return;
    const { x, y, width, height } = drawing.picture.box(position);
    const margin = 44;
    const nearest = (scroll: number, from: number, to: number, span: number): number =>
      Math.max(to + margin - span, Math.min(scroll, from - margin));
    viewport.scrollLeft = nearest(viewport.scrollLeft, x, x + width, viewport.clientWidth);
    viewport.scrollTop = nearest(viewport.scrollTop, y, y + height, viewport.clientHeight);
  }
}
