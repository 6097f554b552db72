import { html, setAttributes } from "../elements";
import type { Replay } from "../replay";

/** The fewest moves, once the search has found them. Until then, a way to skip to them. */
export class Answer {
  readonly element = html("button", {
    type: "button",
    class: "pl-answer",
    title: "Skip to the end (End)",
  });
  private shown: number | null | "hidden" | undefined;

  constructor(skip: () => void) {
    this.element.addEventListener("click", skip);
  }

  show({ frame, scene }: Replay): void {
    const moves = frame.finished ? scene.moves : "hidden";
    if (moves === this.shown) return;
    this.shown = moves;
    if (moves === "hidden") this.put("hidden", html("span", {}, "Show "), "answer");
    else if (moves === null) this.put("unreachable", "No route");
    else this.put("found", `Fewest: ${moves}`, html("span", {}, moves === 1 ? " move" : " moves"));
  }

  private put(state: string, ...words: (string | Node)[]): void {
    setAttributes(this.element, { "data-state": state });
    this.element.replaceChildren(...words);
  }
}
