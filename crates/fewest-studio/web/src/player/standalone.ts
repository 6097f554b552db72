// The entry point of the files that `fewest explain --html` and `fewest trace --html` write.

import type { Scene, SceneRequest } from "../generated";
import "../theme.css";
import { decodeLink, LINK_ROUTE } from "./link";
import { Player } from "./player";
import type { PlayerState } from "./state";
import "./styles/standalone.css";
import { mountStepper } from "../stepper/standalone";

/** There is one scene for each method that could be traced, the chosen method's first. */
function mountScenes(host: HTMLElement, scenes: [Scene, ...Scene[]]): void {
  const loadScene = async ({ method }: SceneRequest): Promise<Scene> =>
    scenes.find((scene) => scene.method === method) ?? scenes[0];
  const linkedState = (): PlayerState => {
    const linked = decodeLink(location.hash.slice(LINK_ROUTE.length));
    return {
      puzzle: scenes[0].subject.puzzle,
      input: "",
      method: linked?.method,
      step: linked?.step,
    };
  };
  const player = new Player(host, { initial: linkedState(), loadScene, lockInput: true });
  addEventListener("hashchange", () => void player.load(linkedState()));
}

const host = document.querySelector("main") ?? document.body;
const recording = document.getElementById("recording")?.textContent;
if (recording) mountStepper(host, recording);
else mountScenes(host, JSON.parse(document.getElementById("scenes")?.textContent ?? ""));
