import type { Argument, Exercise, Input, Route } from "../generated";
import { html } from "../player/elements";
import { diagram, routeLine } from "./diagram";

const LONGEST_LITERAL = 200;

export interface Case {
  input: Input;
  route?: Route | null;
  expected?: string;
  actual?: string | null;
  passed?: boolean;
}

function abridged(text: string): string {
  if (text.length <= LONGEST_LITERAL) return text;
  const afterComma = text.lastIndexOf(",", LONGEST_LITERAL) + 1;
  return `${text.slice(0, afterComma || LONGEST_LITERAL)}…`;
}

function literal({ value, size }: Argument): string {
  const text = JSON.stringify(value);
  const hasStrings = text.includes('"');
  if (text.length <= LONGEST_LITERAL) return hasStrings ? text : text.replaceAll("],[", "],\n [");
  return `${abridged(text)} (${size})`;
}

/** Lets a line break after a comma, and so not inside a number. */
function breakable(text: string): (Node | string)[] {
  return text.split(/(?<=,)/).flatMap((piece) => [piece, html("wbr")]);
}

/** An input as a picture and as text, with its right answer and what a solution made of it. */
export function caseView(
  exercise: Exercise,
  { input, route, expected, actual, passed }: Case,
): HTMLElement {
  const facts = html("dl", { class: "facts" });
  const add = (term: string, value: string, classes = ""): void =>
    facts.append(html("dt", {}, term), html("dd", { class: classes }, ...breakable(value)));

  const named = input.arguments;
  for (const argument of named)
    add(named.length > 1 ? argument.name : "Input", literal(argument), "literal");
  if (expected !== undefined)
    add(actual === undefined ? "Answer" : "Expected", abridged(expected), "answer");
  if (actual !== undefined && actual !== null) {
    add("Returned", abridged(actual), passed ? "answer good" : "answer bad");
  }
  if (exercise.rules && route !== undefined) add("Route", route ? routeLine(route) : "none");
  const [first] = named;
  const picture = first ? diagram(first.value, exercise.rules, route ?? null) : "";
  return html("div", { class: "row case" }, picture, facts);
}
