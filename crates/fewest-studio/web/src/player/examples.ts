import type { Choice } from "./scene";

/** The puzzles, each with the input that it opens on. */
export const PUZZLES: (Choice & { input: string })[] = [
  {
    name: "chutes",
    title: "Chutes",
    input: `[[-1,-1,21,-1,-1,-1],
 [-1,-1,-1,-1,17,-1],
 [-1,-1,-1,-1,32,-1],
 [-1,26,-1,-1,-1,-1],
 [-1,-1,-1,4,-1,-1],
 [-1,-1,15,-1,-1,-1]]`,
  },
  { name: "value-jumps", title: "Value jumps", input: "[4, 9, 2, 7, 4, 5, 2, 8, 5, 1, 8, 3]" },
  { name: "range-jumps", title: "Range jumps", input: "[2, 4, 1, 2, 3, 0, 1, 3, 1, 0, 2, 1]" },
];
