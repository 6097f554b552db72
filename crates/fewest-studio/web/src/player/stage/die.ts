import { svg } from "../elements";
import type { Point } from "./geometry";

/** Each face's pips, as cells of a 3×3 grid read row by row. */
const FACES = ["4", "26", "246", "0268", "02468", "023568"];

/** A die that shows a roll: pips up to six, and a numeral past that. */
export function dieFace(roll: number, { x, y }: Point, size: number): SVGElement[] {
  const body = { x: x - size / 2, y: y - size / 2, width: size, height: size, rx: size * 0.22 };
  const pip = (cell: number): SVGElement =>
    svg("circle", {
      cx: x + ((cell % 3) - 1) * size * 0.26,
      cy: y + (Math.floor(cell / 3) - 1) * size * 0.26,
      r: size * 0.09,
    });
  const numeral = {
    class: "pl-cost pl-centred",
    x,
    y,
    "font-size": size * (roll > 99 ? 0.4 : 0.55),
  };
  const face = FACES[roll - 1];
  const marks = face ? [...face].map(Number).map(pip) : [svg("text", numeral, String(roll))];
  return [svg("rect", { class: "pl-die-body", ...body }), ...marks];
}
