import { encodeLink, type PlayerHandle, type PlayerState } from "../player";
import { html } from "../player/elements";
import type { Exercise } from "../server/catalog";
import { connectedPlayer } from "../server/player";

const CAVEATS: Record<string, string> = {
  "count-jumps": "The player shows the levels along which routes are counted, and one such route.",
};

/** Equal for two states that have the same input and rules. */
function puzzleOf(state: PlayerState): string {
  return encodeLink({ ...state, method: undefined, step: undefined });
}

/** The exercise's player, under a caption that lasts as long as the input that it speaks of. */
export class Watch {
  private readonly caption = html("p", { class: "watch-caption" });
  readonly element = html(
    "div",
    { class: "watch" },
    html("h2", { class: "visually-hidden" }, "Watch the search"),
    this.caption,
  );
  private player: PlayerHandle | undefined;
  private captioned = "";

  constructor(
    private readonly exercise: Exercise,
    private readonly signal: AbortSignal,
  ) {}

  /** Shows the first example, unless something is on show already. */
  open(): void {
    if (!this.player) this.load(JSON.stringify(this.exercise.examples[0]?.input), "", false);
  }

  play(input: string, caption: string): void {
    this.load(input, caption, true);
  }

  private load(input: string, caption: string, autoplay: boolean): void {
    const initial = { ...this.exercise.rules, input };
    this.captioned = puzzleOf(initial);
    this.say(caption);
    if (this.player) {
      void this.player.load(initial, autoplay);
      return;
    }
    const onChange = (state: PlayerState): void => {
      if (puzzleOf(state) !== this.captioned) this.say("");
    };
    const options = { initial, lockPuzzle: true, autoplay, onChange };
    this.player = connectedPlayer(this.element, options, this.signal);
  }

  private say(caption: string): void {
    this.caption.textContent = `${caption} ${CAVEATS[this.exercise.name] ?? ""}`.trim();
  }
}
