import { Player, type PlayerOptions } from "./player";
import type { PlayerState } from "./state";

export { decodeLink, encodeLink } from "./link";
export type { PlayerOptions } from "./player";
export type { Scene } from "./scene";
export type { PlayerState, SceneRequest } from "./state";

export interface PlayerHandle {
  /** Shows another state. A refusal appears in the player; the promise never rejects. */
  load(state: PlayerState, autoplay?: boolean): Promise<void>;
  destroy(): void;
}

/**
 * Appends a player to `host`. Its layout follows the host's width, and the CSS variable
 * `--above-player` is the height of the page above it, which the drawing leaves free.
 */
export function mountPlayer(host: HTMLElement, options: PlayerOptions): PlayerHandle {
  const player = new Player(options);
  host.append(player.root);
  void player.load(options.initial, options.autoplay ?? false);
  return {
    load: (state, autoplay = false) => player.load(state, autoplay),
    destroy: () => player.destroy(),
  };
}
