// The calls of src/api that the judge answers.

import type { AssuranceRequest } from "../generated/AssuranceRequest";
import type { CasesRequest } from "../generated/CasesRequest";
import type { Input } from "../generated/Input";
import type { JobLine } from "../generated/JobLine";
import type { Judged } from "../generated/Judged";
import type { Located } from "../generated/Located";
import type { Progress } from "../generated/Progress";
import type { Recording } from "../generated/Recording";
import type { Solution } from "../generated/Solution";
import type { Trial } from "../generated/Trial";
import { lostServer, post } from "./connection";

export type { Verdict } from "../generated/Verdict";
export type { Input, Solution };

/** Aborting the signal hangs up, which is what ends the job on the server. */
async function job<Outcome>(
  path: string,
  request: Solution | AssuranceRequest,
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
      const line: JobLine<Outcome> = JSON.parse(text);
      if ("outcome" in line) return line.outcome;
      if ("error" in line) throw new Error(line.error);
      onProgress?.(line.progress);
    }
  }
}

export function submit(
  solution: Solution,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Judged> {
  return job("submit", solution, signal, onProgress);
}

/** Runs the examples, or the cases in `input`. */
export function run(solution: Solution, signal: AbortSignal): Promise<Trial> {
  return job("run", solution, signal);
}

export function locate(solution: Solution, signal: AbortSignal): Promise<Located> {
  return job("locate", solution, signal);
}

/** Records each step of the call on the one case in `input`. */
export function trace(solution: Solution, signal: AbortSignal): Promise<Recording> {
  return job("trace", solution, signal);
}

export function loadAssurance(exercise: string, signal: AbortSignal): Promise<string[]> {
  return job("assurance", { exercise }, signal);
}

/** The cases in an own input, as Run would read them. */
export async function readCases(exercise: string, input: string): Promise<Input[]> {
  return (await post("cases", { exercise, input } satisfies CasesRequest)).json();
}
