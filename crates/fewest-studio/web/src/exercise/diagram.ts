// A still picture of a small argument, with a shortest route marked.

import type { ArgumentValue, Route, Rules } from "../generated";
import { html } from "../player/elements";

const LONGEST_ARRAY = 30;
const WIDEST_BOARD = 7;
const LONGEST_ROUTE = 24;

function isGrid(argument: ArgumentValue): argument is ArgumentValue[][] {
  return Array.isArray(argument) && Array.isArray(argument[0]);
}

function isWord(value: ArgumentValue): boolean {
  return typeof value === "string" && value.length !== 1;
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

function picture(kind: string, cells: HTMLElement[], columns = cells.length): HTMLElement | "" {
  if (cells.length === 0) return "";
  const attributes = { class: `diagram ${kind}`, "aria-hidden": "true", "--side": columns };
  return html("div", attributes, ...cells);
}

/**
 * Nothing for a lone value, words, rows of different lengths, or what is too large to take in at a
 * glance. The same facts are always in text too.
 */
export function diagram(
  argument: ArgumentValue,
  rules: Rules | null,
  route: Route | null,
): HTMLElement | "" {
  if (isGrid(argument)) {
    const columns = argument[0]?.length ?? 0;
    if (Math.max(argument.length, columns) > WIDEST_BOARD) return "";
    const rows: ArgumentValue[][] = argument;
    const cells = rows.flat();
    if (rows.some((row) => row.length !== columns) || cells.some(isWord)) return "";
    if (rules?.puzzle === "chutes")
      return picture("board", board(rows as number[][], route), columns);
    const plain = (value: ArgumentValue) =>
      html("span", { class: "cell" }, html("b", {}, String(value)));
    return picture("grid", cells.map(plain), columns);
  }
  if (typeof argument === "number" || typeof argument === "boolean") return "";
  if (argument.length > LONGEST_ARRAY) return "";
  if (typeof argument !== "string" && argument.some(isWord)) return "";
  return picture(
    "array",
    [...argument].map((value, index) => cell(index, String(value), route)),
  );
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
