// A still picture of a small input, with a shortest route marked.

import { html } from "../player/elements";
import type { Input, Route } from "../server/judge";

const LONGEST_ARRAY = 30;
const WIDEST_BOARD = 7;
const LONGEST_ROUTE = 24;

function isGrid(input: Input): input is number[][] {
  return Array.isArray(input[0]);
}

function arrow(foot: number, end: number): string {
  return end > foot ? "↑" : end < foot ? "↓" : "=";
}

function cell(position: number, content: string, route: Route | null): HTMLElement {
  const classes = route?.path.includes(position) ? "cell on-route" : "cell";
  return html(
    "span",
    { class: classes },
    html("small", {}, String(position)),
    html("b", {}, content),
  );
}

function board(rows: number[][], route: Route | null): HTMLElement[] {
  const side = rows.length;
  return rows.flatMap((row, fromTop) =>
    row.map((target, column) => {
      const height = side - 1 - fromTop;
      const tile = height * side + (height % 2 === 0 ? column + 1 : side - column);
      const element = cell(tile, target === -1 ? "" : `${arrow(tile, target)}${target}`, route);
      element.classList.add(target > tile ? "up" : "down");
      return element;
    }),
  );
}

/** Nothing for an input too large to take in at a glance. The same facts are always in text too. */
export function diagram(input: Input, route: Route | null): HTMLElement | "" {
  if (input.length > (isGrid(input) ? WIDEST_BOARD : LONGEST_ARRAY)) return "";
  const cells = isGrid(input)
    ? board(input, route)
    : input.map((value, index) => cell(index, String(value), route));
  const classes = isGrid(input) ? "diagram board" : "diagram array";
  const element = html("div", { class: classes, "aria-hidden": "true" }, ...cells);
  element.style.setProperty("--side", String(input.length));
  return element;
}

/** Such as `1 → 2↑8 → 9`, with each chute marked as it is on the board. */
export function routeLine({ path, rolls }: Route): string {
  const stops = path.map((end, move) => {
    const roll = rolls?.[move - 1];
    const landing = roll === undefined ? end : (path[move - 1] ?? 0) + roll;
    return landing === end ? String(end) : `${landing}${arrow(landing, end)}${end}`;
  });
  if (stops.length > LONGEST_ROUTE)
    stops.splice(LONGEST_ROUTE - 4, stops.length - LONGEST_ROUTE + 1, "…");
  return stops.join(" → ");
}
