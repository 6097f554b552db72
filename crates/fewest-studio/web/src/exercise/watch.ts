import type { Exercise, Rules } from "../generated";
import { html } from "../player/elements";
import { PUZZLES } from "../player/examples";
import { sameInput } from "../player/link";
import type { Player } from "../player/player";
import type { PlayerState } from "../player/state";
import { connectedPlayer } from "../server/player";

const COUNTING = "The player shows the levels along which routes are counted, and one such route.";

/** The exercise's player, under a caption that lasts as long as the input that it speaks of. */
export class Watch {
  private readonly caption = html("p", { class: "watch-caption optional" });
  readonly element = html(
    "div",
    { class: "watch" },
    html("h2", { class: "visually-hidden" }, "Watch the search"),
    this.caption,
  );
  private player: Player | undefined;
  private captioned: PlayerState | undefined;

  constructor(
    private readonly exercise: Exercise,
    private readonly rules: Rules,
    private readonly signal: AbortSignal,
  ) {}

  /** Shows what this tab last had here, or else the first example, unless something is on show already. */
  open(): void {
    if (this.player) return;
    const [first] = this.exercise.examples;
    const usual = PUZZLES.find(({ name }) => name === this.rules.puzzle);
    this.load(first?.input.text ?? usual?.input ?? "", "", false);
  }

  play(input: string, caption: string): void {
    this.load(input, caption, true);
  }

  /** An input that was `chosen` plays at once, and takes the place of what was saved. */
  private load(input: string, caption: string, chosen: boolean): void {
    const initial = { ...this.rules, input };
    this.captioned = initial;
    this.say(caption);
    if (this.player) {
      void this.player.load(initial, chosen);
      return;
    }
    const onChange = (state: PlayerState): void => {
      if (this.captioned && !sameInput(state, this.captioned)) this.say("");
    };
    // A teacher may change the rules between two starts, or name a folder "playground".
    const { name, isBuiltIn } = this.exercise;
    const saved = { place: isBuiltIn ? name : JSON.stringify([name, this.rules]), resume: !chosen };
    const options = { initial, saved, lockPuzzle: true, autoplay: chosen, onChange };
    this.player = connectedPlayer(this.element, options, this.signal);
  }

  private say(caption: string): void {
    this.caption.textContent = `${caption} ${this.exercise.countsRoutes ? COUNTING : ""}`.trim();
  }
}
