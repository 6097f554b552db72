import type { Scene, Shown } from "../../generated";
import { checkbox } from "../controls";
import { html, setAttributes } from "../elements";
import type { Frame } from "../replay";
import { endsOf, nameOf } from "../scene";
import { ArrayPicture } from "./array";
import { BoardPicture } from "./board";
import { DiagramPicture } from "./diagram/picture";
import { Drawing } from "./drawing";
import { legendFor } from "./legend";
import type { Picture, Room } from "./picture";
import { Viewport } from "./viewport";

/** On a board or a longer array, every link at once is a tangle, so they start hidden. */
const MOST_WITH_LINKS = 40;
/** So is a level that has to wrap. */
const WIDEST_WITH_LINKS = 9;

function pictureOf(subject: Shown, room: Room): Picture {
  if (subject.puzzle === "diagram") return new DiagramPicture(subject, room);
  return subject.puzzle === "chutes"
    ? new BoardPicture(subject, room)
    : new ArrayPicture(subject, room);
}

function describe(subject: Shown, { current, frontier }: Frame): string {
  const where = `Current position ${nameOf(subject, current)}`;
  if (subject.puzzle === "diagram") return `The states of the search. ${where}.`;
  const what =
    subject.puzzle === "chutes"
      ? `A board of ${subject.tiles} tiles with ${subject.chutes.length} chutes`
      : `An array of ${subject.values.length} numbers`;
  return `${what}. ${where}; ${frontier.size} on the frontier.`;
}

function suitsLinks(subject: Shown): boolean {
  if (subject.puzzle === "diagram" && subject.arrangement.kind === "levels")
    return subject.bands.every(({ cells }) => cells.length <= WIDEST_WITH_LINKS);
  return subject.puzzle !== "chutes" && endsOf(subject)[1] < MOST_WITH_LINKS;
}

/** The search on its puzzle, with the legend and the options of the view. */
export class Stage {
  private readonly window = new Viewport("The search");
  readonly viewport = this.window.element;
  readonly element = html("div", { class: "pl-stage" }, this.viewport);
  /** The legend, and the options of the view. */
  readonly key: HTMLElement;
  drawing: Drawing | undefined;
  private readonly legend = html("ul", { class: "pl-legend", "aria-label": "Legend" });
  private readonly allLinks: HTMLInputElement;
  private readonly squeeze: HTMLInputElement;
  private readonly squeezeLabel: HTMLElement;
  private subject: Shown | undefined;
  private frame: Frame | undefined;
  private linksChosen = false;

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
    if (!this.linksChosen) this.allLinks.checked = suitsLinks(subject);
    this.legend.replaceChildren(...legendFor(scene));
    this.subject = subject;
    this.drawing = undefined;
    this.frame = undefined;
    this.window.forget();
  }

  show(frame: Frame, pace: number): void {
    this.frame = frame;
    if (!this.drawing || !this.subject) return;
    this.drawing.show(frame, pace, this.allLinks.checked);
    setAttributes(this.drawing.element, { "aria-label": describe(this.subject, frame) });
    const { step } = frame;
    // At speed, chasing every jump's target would only shake the view.
    const target = "move" in step && pace >= 200 ? step.move.to : undefined;
    for (const position of [frame.current, target]) this.window.reveal(position);
  }

  /** Draws afresh, if the subject or the room for it has changed. */
  redraw(): void {
    const { subject } = this;
    if (!subject) return;
    const squeeze = this.squeeze.checked;
    const picture = this.window.fit((room) => pictureOf(subject, room), squeeze);
    if (!picture) return;
    this.squeezeLabel.hidden = subject.puzzle === "diagram" || !(this.window.scrolls || squeeze);
    this.drawing = new Drawing(subject, picture);
    this.viewport.replaceChildren(this.drawing.element);
    if (this.frame) this.show(this.frame, 0);
  }
}
