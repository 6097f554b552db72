// What every drawing is made of: a cell for each position, in a stack of SVG sheets.

import { html, svg } from "../elements";
import type { Box } from "./geometry";
import type { Plan } from "./picture";

export function cornerOf({ height }: Box): number {
  return Math.min(9, height * 0.16);
}

export function cellOf(plan: Plan, position: number): SVGRectElement {
  const box = plan.box(position);
  return svg("rect", { ...box, rx: cornerOf(box), "data-position": position });
}

export function stackOf(
  { width, height }: Plan,
  cellHeight: number,
  sheets: SVGElement[][],
): HTMLElement {
  return html(
    "div",
    { class: "pl-drawing", "data-small": cellHeight < 40, role: "img" },
    ...sheets.map((parts) => svg("svg", { width, height }, ...parts)),
  );
}
