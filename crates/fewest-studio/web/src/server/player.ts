import type { CasesRequest } from "../generated";
import { Player, type PlayerOptions } from "../player/player";
import { post, Refusal, status, watchStatus } from "./connection";

/**
 * A player whose scenes come from the server, and which tries again when the server is back. With
 * `exercise`, they are that exercise's own animations.
 */
export function connectedPlayer(
  host: HTMLElement,
  { exercise, ...options }: Omit<PlayerOptions, "loadScene"> & { exercise?: string },
  signal: AbortSignal,
): Player {
  let missed = false;
  const player = new Player(host, {
    ...options,
    async loadScene(request) {
      missed = false;
      const asked = exercise
        ? post("scene/exercise", { exercise, input: request.input } satisfies CasesRequest)
        : post("scene", request);
      const response = await asked.catch((error: unknown) => {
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
