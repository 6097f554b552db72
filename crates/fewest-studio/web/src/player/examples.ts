import type { Choice } from "../generated";

export interface Example extends Choice {
  /** What the puzzle opens on. */
  input: string;
  /** What Random draws until the viewer chooses otherwise. */
  shape: string;
  size: number;
}

export const PUZZLES: Example[] = [
  {
    name: "chutes",
    title: "Chutes",
    input: `[[-1,-1,21,-1,-1,-1],
 [-1,-1,-1,-1,-1,-1],
 [-1,-1,-1,-1,-1,32],
 [26,-1,-1,-1,-1,5],
 [-1,-1,-1,-1,-1,-1],
 [-1,-1,16,-1,-1,-1]]`,
    shape: "classic",
    size: 7,
  },
  {
    name: "value-jumps",
    title: "Value jumps",
    input: "[5, 8, 3, 6, 1, 9, 7, 5, 2, 8, 3, 7]",
    shape: "half",
    size: 14,
  },
  {
    name: "range-jumps",
    title: "Range jumps",
    input: "[2, 4, 1, 2, 3, 0, 1, 3, 1, 0, 2, 1]",
    shape: "short",
    size: 14,
  },
];
