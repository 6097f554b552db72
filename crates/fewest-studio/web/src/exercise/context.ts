import type { Exercise } from "../server/catalog";
import type { Input } from "../server/judge";

/** Opens the player on an input, under a caption that says where the input came from. */
export type Play = (input: string, caption: string) => void;

/** What a result needs from the rest of the page. */
export interface Context {
  /** The title of the language that was judged. */
  language: string;
  /** The exercise after this one. */
  next: Exercise | undefined;
  play: Play;
  goToLine(line: number): void;
  tryInput(input: Input): void;
}
