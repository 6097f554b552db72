import type { Move } from "../../generated";
import type { Frame } from "../replay";
import type { Box, Curve, Point } from "./geometry";

/** The space on offer, in pixels. A picture is drawn at its real size, so text never shrinks. */
export interface Room {
  width: number;
  height: number;
  /** Give up detail rather than overflow. */
  squeeze: boolean;
}

/** Where a picture has each position's cell. */
export interface Plan {
  readonly width: number;
  readonly height: number;
  box(position: number): Box;
}

/** What differs between a board, an array and a diagram. The stage draws all that they share. */
export interface Picture extends Plan {
  /** Drawn behind the cells. */
  readonly backdrop: SVGGElement;
  /** Drawn over the cells and under the arrows. */
  readonly art: SVGGElement;
  /** Drawn over the arrows: the text that never changes. */
  readonly labels: SVGGElement;
  /** Drawn on top: the text that changes from step to step. */
  readonly marks: SVGGElement;
  /** For each position, the part of `labels` that is written on its cell. */
  readonly faces: Map<number, SVGElement>;
  /** Where the counter stands and arrows meet. */
  anchor(position: number): Point;
  curves(move: Move): Curve[];
  /** A state of a cell that goes before those of the search. */
  stateOf?(position: number, frame: Frame): string | undefined;
  show(frame: Frame): void;
}
