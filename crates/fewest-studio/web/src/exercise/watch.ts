import type { Exercise } from "../generated";
import { compactButton } from "../player/controls";
import { html } from "../player/elements";
import { PUZZLES } from "../player/examples";
import { sameInput } from "../player/link";
import type { Player } from "../player/player";
import type { PlayerState } from "../player/state";
import { connectedPlayer } from "../server/player";
import { InputBox } from "./input-box";

/** The exercise's player, under a caption that lasts as long as the input that it speaks of. */
export class Watch {
  private readonly caption = html("p", { class: "watch-caption optional" });
  readonly element = html(
    "div",
    { class: "watch" },
    html("h2", { class: "visually-hidden" }, "Watch the search"),
    this.caption,
  );
  private readonly rules: Omit<PlayerState, "input">;
  /** An exercise's own animation takes typed arguments, where a library puzzle has an editor. */
  private readonly box: InputBox | undefined;
  private player: Player | undefined;
  private captioned: PlayerState | undefined;

  constructor(
    private readonly exercise: Exercise,
    private readonly signal: AbortSignal,
  ) {
    this.rules = (!exercise.isAnimated && exercise.rules) || { puzzle: "diagram" };
    this.box = exercise.isAnimated ? this.inputBox() : undefined;
  }

  /** Shows what this tab last had here, or else the first example, unless something is on show already. */
  open(): void {
    if (this.player) return;
    const [first] = this.exercise.examples;
    const usual = PUZZLES.find(({ name }) => name === this.exercise.rules?.puzzle);
    this.load(first?.input.text ?? usual?.input ?? "", "", false);
  }

  play(input: string, caption: string): void {
    this.load(input, caption, true);
  }

  private inputBox(): InputBox {
    const choose = (): void => this.play(box.text, "");
    const enter = (): void => {
      choose();
      // With the focus here, Space and the arrow keys reach the player.
      this.element.closest<HTMLElement>(".panel")?.focus({ preventScroll: true });
    };
    const use = { verb: "watch", button: compactButton("Load", "play", enter), enter, choose };
    const box = new InputBox(this.exercise, use);
    return box;
  }

  /** An input that was `chosen` plays at once, and takes the place of what was saved. */
  private load(input: string, caption: string, chosen: boolean): void {
    const { box, exercise, rules } = this;
    const initial = { ...rules, input };
    this.captioned = initial;
    this.caption.textContent = caption;
    if (this.player) {
      void this.player.load(initial, chosen);
    } else {
      const onChange = (state: PlayerState): void => {
        if (this.captioned && !sameInput(state, this.captioned)) this.caption.textContent = "";
      };
      // A teacher may change the rules between two starts, or name a folder "playground".
      const { name, isBuiltIn } = exercise;
      const saved = { place: isBuiltIn ? name : JSON.stringify([name, rules]), resume: !chosen };
      const options = { initial, saved, lockPuzzle: true, autoplay: chosen, onChange };
      const own = box && { ownInput: box.element, exercise: name };
      this.player = connectedPlayer(this.element, { ...options, ...own }, this.signal);
    }
    if (box) box.text = this.player.state.input;
  }
}
