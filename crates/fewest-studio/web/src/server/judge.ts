// The calls of src/api/judge.rs, and the shape of the judge's answers.

import type { Located } from "../generated/Located";
import type { Recording } from "../generated/Recording";
import { lostServer, post } from "./connection";

/** As many as one run takes. */
export const MOST_CASES = 20;

export type Argument = number | boolean | string | number[] | string[] | number[][];
/** The argument where the function has one, and otherwise each by its name. */
export type Input = Argument | Record<string, Argument>;

export interface Route {
  path: number[];
  /** Boards only. */
  rolls: number[] | null;
}

export interface Timing {
  positions: number;
  seconds: number;
  finished: boolean;
}

export interface Accepted {
  verdict: "accepted";
  cases: number;
  seconds: number;
  model_seconds: number;
}

export interface WrongAnswer {
  verdict: "wrong-answer";
  input: Input;
  expected: string;
  actual: string;
  diagnosis: string | null;
  shrunk_from: string | null;
}

export interface TooSlow {
  verdict: "too-slow";
  message: string;
  input: Input | null;
  shape: string | null;
  timings: Timing[];
  growth: string | null;
  diagnosis: string | null;
}

export type Verdict =
  | Accepted
  | WrongAnswer
  | TooSlow
  | { verdict: "crashed"; message: string; line: number | null; input: Input | null }
  | { verdict: "compile-error"; message: string; line: number | null }
  | { verdict: "out-of-memory"; limit_bytes: number; input: Input | null };

export type Report = Verdict & {
  printed: string;
  notes: string[];
  passed: number;
  /** The cases that did not run, because counting took too long. */
  uncounted: number;
  cases: number;
  /** What the failures have in common, as a clause. */
  pattern?: string | null;
};

export interface Judged {
  report: Report;
  route: Route | null;
  /** For the next submission to try first. Only the server reads it. */
  failed_case: unknown;
}

export interface Call {
  input: Input;
  expected: string;
  actual: string | null;
  passed: boolean;
  seconds: number | null;
  failure: Verdict | null;
  printed: string;
}

export interface Trial {
  run: { failure: Verdict | null; printed: string; calls: Call[] };
  /** One for each call. */
  routes: (Route | null)[];
  /** All that were given. Those that the entry point is promised never to see have no call. */
  inputs: Input[];
  /** What the reader doubted in the typed input, and read all the same. */
  notes: string[];
}

export interface Assurance {
  cases: number;
  /** Completes "a brute force that". */
  brute_force: string | null;
  brute_force_cases: number;
  mistakes: number;
}

export interface Progress {
  stage: string;
  done: number;
  total: number;
}

export interface Solution {
  exercise: string;
  language: string;
  source: string;
}

type Line<Outcome> = { progress: Progress } | { outcome: Outcome } | { error: string };

/** Aborting the signal hangs up, which is what ends the job on the server. */
async function job<Outcome>(
  path: string,
  request: Solution | { exercise: string },
  signal: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Outcome> {
  const { body } = await post(path, request, signal);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const chunk = await reader?.read().catch((error: unknown) => {
      throw signal.aborted ? error : lostServer();
    });
    if (!chunk || chunk.done) throw new Error("The judge stopped without an answer. Try again.");
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const text of lines) {
      const line: Line<Outcome> = JSON.parse(text);
      if ("outcome" in line) return line.outcome;
      if ("error" in line) throw new Error(line.error);
      onProgress?.(line.progress);
    }
  }
}

export function submit(
  solution: Solution & { failed_case: unknown },
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Judged> {
  return job("submit", solution, signal, onProgress);
}

/** Runs the examples, or the cases in `input`. */
export function run(solution: Solution & { input?: string }, signal: AbortSignal): Promise<Trial> {
  return job("run", solution, signal);
}

export function locate(solution: Solution, signal: AbortSignal): Promise<Located> {
  return job("locate", solution, signal);
}

/** Records each step of the call on the one case in `input`. */
export function trace(
  solution: Solution & { input: string },
  signal: AbortSignal,
): Promise<Recording> {
  return job("trace", solution, signal);
}

export function loadAssurance(exercise: string, signal: AbortSignal): Promise<Assurance> {
  return job("assurance", { exercise }, signal);
}

/** The cases in an own input, as Run would read them. */
export async function readCases(exercise: string, input: string): Promise<Input[]> {
  return (await post("cases", { exercise, input })).json();
}
