import type { Subject } from "./scene";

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

export interface RandomInput {
  shape: string;
  size: number;
  seed: number;
}

/** What `POST /api/scene` takes. */
export interface SceneRequest extends Omit<PlayerState, "step"> {
  /** Drawn in place of the input. */
  random?: RandomInput | undefined;
  /** Takes the place of the chosen case. */
  edited?: Subject | undefined;
  /** Refuse where the method cannot show the input, and do not turn to the usual method. */
  insist?: boolean | undefined;
}

export function requestFor({ step: _step, ...request }: PlayerState): SceneRequest {
  return request;
}
