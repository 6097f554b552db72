import { Player, type PlayerOptions } from "../player/player";
import { post, Refusal, status, watchStatus } from "./connection";

/** A player whose scenes come from the server, and which tries again when the server is back. */
export function connectedPlayer(
  host: HTMLElement,
  options: Omit<PlayerOptions, "loadScene">,
  signal: AbortSignal,
): Player {
  let missed = false;
  const player = new Player(host, {
    ...options,
    async loadScene(request) {
      missed = false;
      const response = await post("scene", request).catch((error: unknown) => {
        missed = !(error instanceof Refusal);
        throw error;
      });
      return response.json();
    },
  });
  watchStatus(() => {
    if (!missed || status() === "stopped") return;
    missed = false;
    player.reconnect();
  }, signal);
  signal.addEventListener("abort", () => player.destroy());
  return player;
}
