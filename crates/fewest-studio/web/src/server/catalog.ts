// The shape of what src/api/catalog.rs serialises.

import type { PlayerState } from "../player";
import type { Input, Route } from "./judge";

export interface Language {
  name: string;
  title: string;
  /** What to install, if this machine cannot run the language. */
  missing: string | null;
  hasTracer: boolean;
}

export interface Section {
  title: string;
  html: string;
  questions: Section[];
}

export interface Example {
  input: Input;
  route: Route | null;
  expected: string;
  explanation: string;
}

/** What the player needs, besides an input, to play an exercise. */
export type Rules = Omit<PlayerState, "input">;

export interface Exercise {
  name: string;
  title: string;
  summary: string;
  isBuiltIn: boolean;
  original: { title: string | null; number: number | null; link: string | null };
  difficulty: "easy" | "medium" | "hard" | null;
  topics: string[];
  /** The names of exercises in the catalog. */
  next: string[];
  /** The names of the function's parameters, in order. */
  parameters: string[];
  /** Null unless it is one of the library's puzzles. */
  rules: Rules | null;
  countsRoutes: boolean;
  /** HTML. */
  statement: string;
  limits: string[];
  examples: Example[];
  lesson: { hints: string[]; sections: Section[] };
  /** These three are source code, by the name of its language. */
  starters: Record<string, string>;
  solutions: Record<string, string>;
  slow: Record<string, string>;
}

export interface Catalog {
  languages: Language[];
  exercises: Exercise[];
}

/** Everything that there is to read, at once, so that it outlasts the server. */
export async function loadCatalog(): Promise<Catalog> {
  const response = await fetch("/api/catalog");
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}
