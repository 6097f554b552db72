import type { Problem } from "../generated/Problem";
import { mountPlayer, type PlayerHandle, type PlayerOptions } from "../player";
import { lostServer, status, watchStatus } from "./connection";

/** A player whose scenes come from the server, and which tries again when the server is back. */
export function connectedPlayer(
  host: HTMLElement,
  options: Omit<PlayerOptions, "loadScene">,
  signal: AbortSignal,
): PlayerHandle {
  let missed = false;
  const player = mountPlayer(host, {
    ...options,
    // A scene needs no token, so its reply says nothing about whether this tab has the right one.
    async loadScene(request) {
      missed = false;
      const response = await fetch("/api/scene", {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(request),
      }).catch(() => {
        missed = true;
        throw lostServer();
      });
      if (response.ok) return response.json();
      const { error }: Problem = await response.json();
      throw new Error(error);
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
