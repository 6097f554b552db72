// A teacher's folders of exercises.

import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "./studio";

export const FOUR_SIDES = {
  "exercise.toml": 'version = 1\ntitle = "Four sides"\npuzzle = { name = "chutes", die = 4 }',
  "statement.md": "The die has four sides.",
};

/** Writes one exercise's folder, and returns the options that serve its course. */
export function serve(name: string, files: Record<string, string>, courseName = "course") {
  const course = test.info().outputPath(courseName);
  mkdirSync(`${course}/${name}`, { recursive: true });
  for (const [file, text] of Object.entries(files))
    writeFileSync(`${course}/${name}/${file}`, text);
  return ["--exercises", course];
}
