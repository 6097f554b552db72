// An input as its arguments. An object's keys arrive sorted, so the order is the exercise's.

import type { Exercise } from "../server/catalog";
import type { Argument, Input } from "../server/judge";

export function argumentsOf({ parameters }: Exercise, input: Input): [string, Argument][] {
  if (typeof input !== "object" || Array.isArray(input)) return [[parameters[0] ?? "", input]];
  return Object.entries(input).sort(([a], [b]) => parameters.indexOf(a) - parameters.indexOf(b));
}

/** One line that "My own input" reads back: a literal, or `arr = [1,0], start = 0`. */
export function inputText(exercise: Exercise, input: Input): string {
  if (exercise.parameters.length === 1) return JSON.stringify(input);
  const named = argumentsOf(exercise, input);
  return named.map(([name, value]) => `${name} = ${JSON.stringify(value)}`).join(", ");
}

/** How many elements or characters the argument has. */
export function lengthOf(argument: Argument): number {
  if (Array.isArray(argument)) return argument.flat().length;
  return typeof argument === "string" ? argument.length : 0;
}
