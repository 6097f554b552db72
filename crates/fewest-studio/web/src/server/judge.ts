// The calls of src/api that the judge answers.

import type * as Api from "../generated";
import { lostServer, post } from "./connection";

/** What each takes and gives. */
interface Jobs {
  assurance: [Api.AssuranceRequest, string[]];
  explain: [Api.Solution, Api.Explained];
  locate: [Api.Solution, Api.Located];
  /** Runs the examples, or the cases in `input`. */
  run: [Api.Solution, Api.Trial];
  submit: [Api.Solution, Api.Judged];
  /** Records each step of the call on the one case in `input`. */
  trace: [Api.Solution, Api.Recording];
}

/** Aborting the signal hangs up, which is what ends the job on the server. */
export async function job<Name extends keyof Jobs>(
  path: Name,
  request: Jobs[Name][0],
  signal: AbortSignal,
  onProgress?: (progress: Api.Progress) => void,
): Promise<Jobs[Name][1]> {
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
      const line: Api.JobLine<Jobs[Name][1]> = JSON.parse(text);
      if ("outcome" in line) return line.outcome;
      if ("error" in line) throw new Error(line.error);
      onProgress?.(line.progress);
    }
  }
}

/** The cases in an own input, as Run would read them. */
export async function readCases(exercise: string, input: string): Promise<Api.Input[]> {
  return (await post("cases", { exercise, input } satisfies Api.CasesRequest)).json();
}
