import type { Exercise, Input } from "../generated";

/** Opens the player on an input, under a caption that says where the input came from. */
export type Play = (input: string, caption: string) => void;

/** What a result needs from the rest of the page. */
export interface Context {
  /** The title of the language that was judged. */
  language: string;
  exercise: Exercise;
  /** The exercise to go on to, unless all are accepted. */
  next: Exercise | undefined;
  /** A teacher's exercise has a player only if it is a library puzzle. */
  play: Play | undefined;
  /** The search for the faulty line of this code, if there has been one. */
  search(): HTMLElement | "";
  stepThrough(input: Input): void;
  goToLine(line: number): void;
  tryInput(input: Input): void;
}
