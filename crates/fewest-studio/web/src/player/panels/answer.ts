import type { Scene } from "../../generated";
import { html, setAttributes } from "../elements";
import type { Replay } from "../replay";

/** The answer, once the search has found it. Until then, a way to skip to it. */
export class Answer {
  readonly element: HTMLElement;
  private shown: Scene | "hidden" | undefined;

  constructor(click: () => void) {
    this.element = html("button", { type: "button", title: "Skip to the end (End)", click });
  }

  show({ frame, scene }: Replay): void {
    const shown = frame.finished ? scene : "hidden";
    if (shown === this.shown) return;
    this.shown = shown;
    const { answer, moves } = scene;
    if (shown === "hidden") this.put("", html("span", {}, "Show "), "answer");
    else if (answer !== undefined) this.put("accent one-line", "Answer: ", answer);
    else if (moves === null) this.put("bad", "No route");
    else this.put("good", `Fewest: ${moves}`, html("span", {}, moves === 1 ? " move" : " moves"));
  }

  private put(tone: string, ...words: (string | Node)[]): void {
    setAttributes(this.element, { class: `pl-answer ${tone}` });
    this.element.replaceChildren(...words);
  }
}
