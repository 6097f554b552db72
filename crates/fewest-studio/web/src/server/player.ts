import { mountPlayer, type PlayerHandle, type PlayerOptions, type PlayerState } from "../player";
import { post, status, watchStatus } from "./connection";

/** A player whose scenes come from the server, and which tries again when the server is back. */
export function connectedPlayer(
  host: HTMLElement,
  options: Omit<PlayerOptions, "loadScene">,
  signal: AbortSignal,
): PlayerHandle {
  let missed: PlayerState | undefined;
  const player = mountPlayer(host, {
    ...options,
    async loadScene(request) {
      missed = undefined;
      try {
        return await (await post("scene", request)).json();
      } catch (error) {
        const step = request.input === options.initial.input ? options.initial.step : 0;
        if (status() !== "ready" && !request.random) missed = { ...request, step };
        throw error;
      }
    },
  });
  watchStatus(() => status() === "ready" && missed && player.load(missed), signal);
  signal.addEventListener("abort", () => player.destroy());
  return player;
}
