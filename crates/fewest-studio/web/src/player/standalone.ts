// The entry point of the file that `fewest explain --html` writes.

import "../theme.css";
import { decodeLink, mountPlayer } from "./index";
import { LINK_ROUTE } from "./link";
import type { Scene } from "./scene";
import type { PlayerState, SceneRequest } from "./state";
import "./styles/standalone.css";

/** One scene for each method that could be traced, the chosen method's first. */
const scenes: [Scene, ...Scene[]] = JSON.parse(
  document.getElementById("scenes")?.textContent ?? "",
);

async function loadScene({ method }: SceneRequest): Promise<Scene> {
  return scenes.find((scene) => scene.method === method) ?? scenes[0];
}

function linkedState(): PlayerState {
  const linked = decodeLink(location.hash.slice(LINK_ROUTE.length));
  return {
    puzzle: scenes[0].subject.puzzle,
    input: "",
    method: linked?.method,
    step: linked?.step,
  };
}

const host = document.querySelector("main") ?? document.body;
const player = mountPlayer(host, { initial: linkedState(), loadScene, lockInput: true });
addEventListener("hashchange", () => void player.load(linkedState()));
