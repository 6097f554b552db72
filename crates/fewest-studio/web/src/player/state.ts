import type { SceneRequest } from "../generated";

/** What is asked once, and is not part of the picture that comes of it. */
export type Occasion = "random" | "edited" | "insist";

/** Everything needed to put the same picture on screen again. */
export interface PlayerState extends Omit<SceneRequest, Occasion> {
  /** The step on screen, from 0. */
  step?: number;
}

/** A text, and how to read it. */
export type Input = Pick<PlayerState, "input" | "format" | "tiles">;
