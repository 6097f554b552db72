import type { SceneRequest } from "../generated/SceneRequest";

export type { RandomInput } from "../generated/RandomInput";
export type { SceneRequest };

/** Everything needed to put the same picture on screen again. */
export interface PlayerState {
  puzzle: string;
  /** Text in any form that `fewest solve` reads. */
  input: string;
  method?: string | undefined;
  format?: string | undefined;
  tiles?: number | undefined;
  /** Which case to play, from 1, when the input holds several. */
  case?: number | undefined;
  die?: number | undefined;
  offBoard?: boolean | undefined;
  link?: string | undefined;
  noSteps?: boolean | undefined;
  /** The step on screen, from 0. */
  step?: number | undefined;
}

/** A text, and how to read it. */
export type Input = Pick<PlayerState, "input" | "format" | "tiles">;

export function requestFor({ step: _step, ...request }: PlayerState): SceneRequest {
  return request;
}
