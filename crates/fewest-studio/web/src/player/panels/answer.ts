import { html, setAttributes } from "../elements";
import type { Replay } from "../replay";

/** The fewest moves, once the search has found them. Until then, a way to skip to them. */
export class Answer {
  readonly element: HTMLElement;
  private shown: number | null | "hidden" | undefined;

  constructor(click: () => void) {
    this.element = html("button", { type: "button", title: "Skip to the end (End)", click });
  }

  show({ frame, scene }: Replay): void {
    const moves = frame.finished ? scene.moves : "hidden";
    if (moves === this.shown) return;
    this.shown = moves;
    if (moves === "hidden") this.put("", html("span", {}, "Show "), "answer");
    else if (moves === null) this.put("bad", "No route");
    else this.put("good", `Fewest: ${moves}`, html("span", {}, moves === 1 ? " move" : " moves"));
  }

  private put(tone: string, ...words: (string | Node)[]): void {
    setAttributes(this.element, { class: `pl-answer ${tone}` });
    this.element.replaceChildren(...words);
  }
}
