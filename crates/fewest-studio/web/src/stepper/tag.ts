import { svg } from "../player/elements";
import type { Point } from "../player/stage/geometry";

export const TAG_HEIGHT = 18;
/** A character's width in the monospaced font, as a share of its size. */
export const CHARACTER = 0.61;
const FONT = 11.5;

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

export function tagWidth(text: string): number {
  return Math.max(TAG_HEIGHT, text.length * FONT * CHARACTER + 10);
}

/** A word or a number on a small plate. */
export function tag(name: string, text: string, { x, y }: Point): SVGGElement {
  const width = tagWidth(text);
  const plate = { x: x - width / 2, y: y - TAG_HEIGHT / 2, width, height: TAG_HEIGHT, rx: 5 };
  return svg(
    "g",
    { class: name },
    svg("rect", plate),
    svg("text", { class: "pl-centred", x, y, "font-size": FONT }, text),
  );
}
