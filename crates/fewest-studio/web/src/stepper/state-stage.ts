import type { Ground, Recording } from "../generated";
import { field, setOptions } from "../player/controls";
import { html, setAttributes } from "../player/elements";
import { cellEntry } from "../player/stage/legend";
import type { Room } from "../player/stage/picture";
import { Viewport } from "../player/stage/viewport";
import { boardTiles } from "./board-tiles";
import { GridTiles } from "./grid-tiles";
import { RowDrawing } from "./row-drawing";
import { type Cast, castOf, type Shown, type StateDrawing, shownAt } from "./state";
import { TileDrawing } from "./tile-drawing";
import type { Walk } from "./walk";

function placeInWords(position: number, ground: Ground | null): string {
  if (ground?.kind === "grid")
    return `row ${Math.floor(position / ground.columns)}, column ${position % ground.columns}`;
  return ground?.kind === "board" ? `tile ${position + 1}` : `index ${position}`;
}

function describe({ pointers }: Shown, ground: Ground | null): string {
  const places = [...pointers].map(
    ([position, names]) => `${names.join(", ")} at ${placeInWords(position, ground)}.`,
  );
  return ["The input, with the code’s state on it.", ...places].join(" ");
}

/** The puzzle with the code's state on it. It is hidden for an input that has no picture. */
export class StateStage {
  private readonly window = new Viewport("The code’s state");
  readonly viewport = this.window.element;
  private readonly legend = html("ul", { class: "pl-legend", "aria-label": "Legend" });
  private readonly tables = html("select", { class: "field" });
  private readonly choice = field("On the tiles", this.tables);
  private readonly key = html("div", { class: "pl-key" }, this.legend, this.choice);
  readonly element = html("div", { class: "pl-stage st-stage" }, this.viewport, this.key);
  private draw: ((room: Room) => StateDrawing) | undefined;
  private drawing: StateDrawing | undefined;
  private walk: Walk | undefined;

  constructor() {
    this.tables.addEventListener("change", () => this.walk && this.show(this.walk));
  }

  load(recording: Recording): void {
    const { ground } = recording;
    const cast = castOf(recording);
    const table = () => this.tables.value;
    this.draw = undefined;
    if (ground?.kind === "row") this.draw = (room) => new RowDrawing(ground, cast, room);
    else if (ground?.kind === "grid")
      this.draw = (room) => new TileDrawing(new GridTiles(ground, room), cast, table);
    else if (ground?.board.puzzle === "chutes") {
      const { board } = ground;
      this.draw = (room) => new TileDrawing(boardTiles(board, room), cast, table);
    }
    this.element.hidden = !this.draw;
    // A row names each of its lanes, and so needs no key.
    this.key.hidden = ground?.kind === "row";
    this.loadKey(cast);
    this.drawing = undefined;
    this.walk = undefined;
    this.window.forget();
  }

  show(walk: Walk): void {
    this.walk = walk;
    if (!this.drawing) return;
    const shown = shownAt(walk);
    this.drawing.show(shown);
    const { ground, departure } = walk.recording;
    setAttributes(this.drawing.element, {
      "aria-label": describe(shown, ground),
    });
    const moved = [...shown.pointers].find(
      ([position, names]) => String(shown.before.pointers.get(position)) !== String(names),
    );
    const [first] = shown.pointers.keys();
    this.window.reveal(departure?.step === walk.index ? departure.position : (moved?.[0] ?? first));
  }

  /** Draws afresh, if the recording or the room for it has changed. */
  redraw(): void {
    const drawing = this.draw && this.window.fit(this.draw, false);
    if (!drawing) return;
    this.drawing = drawing;
    this.viewport.replaceChildren(drawing.element);
    if (this.walk) this.show(this.walk);
  }

  private loadKey({ layers }: Cast): void {
    const namesOf = (kind: string) =>
      layers.filter((it) => it.kind === kind).map(({ name }) => name);
    const entries = ["frontier", "visited"].flatMap((kind) =>
      namesOf(kind).length > 0 ? [cellEntry(`In ${namesOf(kind).join(" or ")}`, kind)] : [],
    );
    this.legend.replaceChildren(cellEntry("Pointed at", "current"), ...entries);
    const tables = layers
      .filter(({ kind }) => kind === "table")
      .map(({ name, filler }) => ({ name, title: filler ? `${name} ≠ ${filler}` : name }));
    setOptions(this.tables, tables, "");
    this.choice.hidden = tables.length === 0;
  }
}
