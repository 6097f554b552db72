import { Player, type PlayerOptions } from "./player";
import type { PlayerState } from "./state";

export { decodeLink, encodeLink, sameInput } from "./link";
export type { PlayerOptions } from "./player";
export type { Scene } from "./scene";
export type { PlayerState, SceneRequest } from "./state";

export interface PlayerHandle {
  /** Shows another state. A refusal appears in the player; the promise never rejects. */
  load(state: PlayerState, autoplay?: boolean): Promise<void>;
  /** Says that scenes can be had again, after a request that got no reply. */
  reconnect(): void;
  destroy(): void;
}

/** Appends a player to `host`. It takes the host's width, and what is left of the first screen. */
export function mountPlayer(host: HTMLElement, options: PlayerOptions): PlayerHandle {
  return new Player(host, options);
}
