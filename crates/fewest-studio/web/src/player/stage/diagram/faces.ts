// A state drawn as what it is: a number, the wheels of a lock, a small grid or a person.

import type { Face } from "../../../generated";
import { svg } from "../../elements";
import { type Box, centreOf, DIGIT, inset } from "../geometry";

type Of<Kind> = Extract<Face, { kind: Kind }>;

export interface Size {
  width: number;
  height: number;
}

const MOST_POSSESSIONS = 3;
/** The usual width of a character in a phrase, as a share of the font size. */
export const LETTER = 0.53;

/** A person's things, a line each. */
function linesOf({ has }: Of<"person">): string[] {
  if (has.length <= MOST_POSSESSIONS) return has;
  const shown = has.slice(0, MOST_POSSESSIONS - 1);
  return [...shown, `+${has.length - shown.length} more`];
}

/** The room that a face takes at its largest. */
export function sizeOf(face: Face): Size {
  switch (face.kind) {
    case "text":
      return { width: Math.max(52, face.text.length * 17 * DIGIT + 14), height: 40 };
    case "caption":
      return { width: Math.max(52, face.text.length * 12 * LETTER + 14), height: 48 };
    case "wheels":
      return { width: face.digits.length * 17 + 4, height: 48 };
    case "grid":
      return { width: face.columns * 17 + 10, height: (face.lit.length / face.columns) * 17 + 10 };
    case "person": {
      const lines = linesOf(face);
      const longest = Math.max(...lines.map(({ length }) => length));
      return { width: Math.max(72, longest * 13 * DIGIT + 12), height: 36 + lines.length * 16 };
    }
  }
}

/** The largest font up to `most` in which the words fit the width. */
export function fontFor(words: string, width: number, most: number): number {
  return Math.min(most, (width - 2) / (words.length * DIGIT || 1));
}

export function label(words: string, x: number, y: number, size: number, classes: string) {
  const attributes = { class: `pl-centred ${classes}`, x, y, "font-size": size.toFixed(1) };
  return svg("text", attributes, words);
}

/** Where a note goes that has no row of its own. */
export function roomForNote(face: Face, box: Box): Box {
  const taken = face.kind === "caption" ? box.height * 0.36 : 0;
  return { ...box, y: box.y + taken, height: box.height - taken };
}

function text({ text }: Of<"text">, box: Box): SVGElement[] {
  const { x, y } = centreOf(box);
  const font = fontFor(text, box.width, Math.min(17, box.height * 0.45));
  return [label(text, x, y, font, "pl-value pl-face")];
}

function caption({ text }: Of<"caption">, box: Box): SVGElement[] {
  return [label(text, centreOf(box).x, box.y + box.height * 0.3, box.height / 4, "pl-number")];
}

function wheels({ digits, turned }: Of<"wheels">, box: Box): SVGElement[] {
  const inner = inset(box, box.height / 16);
  const pitch = inner.width / digits.length;
  return [...digits].map((digit, wheel) => {
    const drum = inset({ ...inner, x: inner.x + wheel * pitch, width: pitch }, pitch * 0.05);
    const { x, y } = centreOf(drum);
    const ridges = (box.height < 30 ? [] : [-0.4, -0.28, 0.28, 0.4]).map(
      (at) => `M${drum.x + 1} ${y + at * drum.height}h${drum.width - 2}`,
    );
    return svg(
      "g",
      { class: "pl-wheel", "data-marked": wheel === turned },
      svg("rect", { ...drum, rx: pitch * 0.25 }),
      svg("path", { d: ridges.join("") }),
      label(digit, x, y, Math.min(16, pitch * 1.25), "pl-value"),
    );
  });
}

function grid({ lit, columns, flipped }: Of<"grid">, box: Box): SVGElement[] {
  const pitch = box.width / (columns + 10 / 17);
  const inner = inset(box, (pitch * 5) / 17);
  return lit.map((isLit, cell) => {
    const x = inner.x + (cell % columns) * pitch;
    const y = inner.y + Math.floor(cell / columns) * pitch;
    const square = inset({ x, y, width: pitch, height: pitch }, pitch * 0.07);
    const dot = { cx: x + pitch / 2, cy: y + pitch / 2, r: pitch * 0.17 };
    return svg(
      "g",
      { class: "pl-lamp", "data-marked": isLit },
      svg("rect", { ...square, rx: pitch * 0.16 }),
      cell === flipped ? svg("circle", dot) : "",
    );
  });
}

function person(face: Of<"person">, box: Box): SVGElement[] {
  const unit = box.width / Math.max(box.width, sizeOf(face).width);
  const { x } = centreOf(box);
  const [left, top] = [x - (5 + face.name.length * 5) * unit, box.y + 17 * unit];
  const shoulders = `M${left - 7 * unit} ${top + 8 * unit}a${7 * unit} ${7 * unit} 0 0 1 ${14 * unit} 0z`;
  return [
    svg(
      "g",
      { class: "pl-person" },
      svg("circle", { cx: left, cy: top - 4 * unit, r: 3.8 * unit }),
      svg("path", { d: shoulders }),
    ),
    label(face.name, x + 10 * unit, top, 16 * unit, "pl-value"),
    ...linesOf(face).map((line, nth) =>
      label(line, x, top + (20 + 16 * nth) * unit, Math.max(9, 13 * unit), "pl-owned"),
    ),
  ];
}

export function drawFace(face: Face, box: Box): SVGElement[] {
  switch (face.kind) {
    case "text":
      return text(face, box);
    case "caption":
      return caption(face, box);
    case "wheels":
      return wheels(face, box);
    case "grid":
      return grid(face, box);
    case "person":
      return person(face, box);
  }
}
