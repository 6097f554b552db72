import { html } from "../player/elements";
import type { Input, Route } from "../server/judge";
import { counted } from "../shell/widgets";
import { diagram, routeLine } from "./diagram";

const LONGEST_LITERAL = 200;

export interface Case {
  input: Input;
  route?: Route | null;
  expected?: number;
  actual?: number | string | null;
  passed?: boolean;
}

function literal(input: Input): string {
  const text = JSON.stringify(input);
  if (text.length <= LONGEST_LITERAL) return text.replaceAll("],[", "],\n [");
  const opening = text.slice(0, text.lastIndexOf(",", LONGEST_LITERAL));
  return `${opening},… (${counted(input.flat().length, "number")})`;
}

/** Lets a line break after a comma, and so not inside a number. */
function breakable(text: string): (Node | string)[] {
  return text.split(/(?<=,)/).flatMap((piece) => [piece, html("wbr")]);
}

/** An input as a picture and as text, with its right answer and what a solution made of it. */
export function caseView({ input, route, expected, actual, passed }: Case): HTMLElement {
  const facts = html("dl", { class: "facts" });
  const add = (term: string, value: string, classes = ""): void =>
    facts.append(html("dt", {}, term), html("dd", { class: classes }, ...breakable(value)));

  add("Input", literal(input), "literal");
  if (expected !== undefined)
    add(actual === undefined ? "Answer" : "Expected", String(expected), "answer");
  if (actual !== undefined && actual !== null) {
    add("Returned", String(actual), passed ? "answer good" : "answer bad");
  }
  if (route !== undefined) add("Route", route ? routeLine(route) : "none");
  return html("div", { class: "case" }, diagram(input, route ?? null), facts);
}
