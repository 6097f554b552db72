import type { Recording } from "../generated";
import { html } from "../player/elements";
import { keepInView } from "./scrolling";
import type { Held } from "./walk";

/** A value as short as a number shares its row with others, and its earlier value is spelt out. */
const LONGEST_SHORT = 11;
const LONGEST_NAME = 14;

function isShort(value: string): boolean {
  return value.length <= LONGEST_SHORT && !/^[[{]/.test(value);
}

/** A value split so that its strings and numbers are in the odd places. */
function piecesOf(value: string): string[] {
  return value.split(/("(?:[^"\\]|\\.)*"|[^\s,:[\]{}"]+)/);
}

/** Which pieces are new: those that differ in place, or what was added if the length changed. */
function newPieces(before: string[], after: string[]): (index: number) => boolean {
  if (before.length === after.length) return (index) => before[index] !== after[index];
  const left = new Map<string, number>();
  for (const piece of before) left.set(piece, (left.get(piece) ?? 0) + 1);
  const isNew = after.map((piece) => {
    const count = left.get(piece) ?? 0;
    left.set(piece, count - 1);
    return count <= 0;
  });
  return (index) => isNew[index] ?? false;
}

function spelt(piece: string): Node | string {
  return piece.startsWith('"') ? html("span", { class: "st-string" }, piece) : piece;
}

function highlighted({ value, before, isChanged }: Held): (Node | string)[] {
  if (!isChanged) return value.includes('"') ? piecesOf(value).map(spelt) : [value];
  const pieces = piecesOf(value);
  const isNew = newPieces(piecesOf(before ?? ""), pieces);
  const shown = pieces.map((piece, index) =>
    index % 2 === 1 && isNew(index) ? html("mark", {}, spelt(piece)) : spelt(piece),
  );
  return before && isShort(before) ? [...shown, html("small", {}, ` was ${before}`)] : shown;
}

/** The variables of the current call, with what the last line changed. */
export class Variables {
  private readonly list = html("dl");
  readonly element = html(
    "div",
    { class: "st-variables", role: "group", "aria-label": "Variables", tabindex: 0 },
    html("p", { class: "pl-caption" }, "Variables"),
    this.list,
  );

  /** How many values each variable takes, for those that need a row of their own. */
  private long = new Map<string, number>();

  load({ variables }: Recording): void {
    const byName = [...Map.groupBy(variables, ({ name }) => name)];
    const long = byName.filter(([, held]) => !held.every(({ value }) => isShort(value)));
    this.long = new Map(long.map(([name, held]) => [name, held.length]));
    const widest = Math.max(0, ...long.map(([name]) => name.length));
    this.list.style.setProperty("--names", `${Math.min(widest, LONGEST_NAME)}ch`);
  }

  /** Numbers come first, and then the collections that change most. */
  show(variables: Held[]): void {
    const rank = ({ name }: Held): number => this.long.get(name) ?? Number.MAX_SAFE_INTEGER;
    const ordered = variables.toSorted((a, b) => rank(b) - rank(a));
    const rows = ordered.map((variable) =>
      html(
        "div",
        { "data-changed": variable.isChanged, "data-long": this.long.has(variable.name) },
        html("dt", {}, variable.name),
        html("dd", {}, ...highlighted(variable)),
      ),
    );
    this.list.replaceChildren(...rows);
    const changed = rows.find((row) => row.hasAttribute("data-changed"));
    if (changed) keepInView(this.element, changed.querySelector("mark") ?? changed);
  }
}
