// What the stepper says in words: where the code is, what it has just done, and how it ended.

import type { Recording } from "../generated";
import { html, setAttributes } from "../player/elements";
import { capitalised, counted, sentence } from "../shell/widgets";
import type { Held, Walk } from "./walk";

type Tone = "plain" | "good" | "bad";

/** A deeper stack is told by its ends. */
const MOST_CALLS = 3;

const list = new Intl.ListFormat("en");

/** The server's words for the ending: on a button, and in full. */
export function endingOf({ ending }: Recording): { brief: string; full: string; tone: Tone } {
  const { kind, detail, lead, circling } = ending;
  const heading = capitalised(ending.heading);
  if (kind === "right" || kind === "wrong") {
    const tone = kind === "right" ? "good" : "bad";
    return { brief: capitalised(detail), full: `${heading}: ${detail}.`, tone };
  }
  const full = lead ? `${detail} ${lead} ${list.format(circling.map(String))}.` : detail;
  return { brief: heading, full, tone: kind === "stopped" && !lead ? "plain" : "bad" };
}

/** Such as `jump › search › search`. */
export function callsInWords(calls: Walk["calls"]): string {
  const told = calls.length > MOST_CALLS ? [calls[0], undefined, calls.at(-1)] : calls;
  return told.map((name) => name ?? "…").join(" › ");
}

function changeInWords({ name, value }: Held): string {
  const isBrief = /^(-?\w{1,12}|"[^`]{0,12}")$/.test(value);
  return isBrief ? `set \`${name}\` to ${value}` : `changed \`${name}\``;
}

function stepInWords(walk: Walk): string {
  const { index, step, previous, variables, recording, skipped } = walk;
  const next = `Line ${step?.line} runs next.`;
  if (skipped > 0)
    return `After ${counted(skipped, "skipped step")}, the run is in \`${step?.function}\`. ${next}`;
  // The line that made the call may be among the skipped steps.
  if (!previous && index > 0 && !step?.startsCall) return `Back in \`${step?.function}\`. ${next}`;
  const entered = index === 0 ? "The run starts in" : "The run enters";
  if (!previous) return `${entered} \`${step?.function}\`. ${next}`;
  const changes = list.format(variables.filter((it) => it.isChanged).map(changeInWords));
  const back = recording.steps[index - 1] === previous ? "" : `Back in \`${step?.function}\`. `;
  return `${back}Line ${previous.line} ${changes || "changed no variable"}. ${next}`;
}

function remarkOn(walk: Walk): [remark: string, tone: Tone] {
  const { departure } = walk.recording;
  if (walk.hasEnded) {
    const { full, tone } = endingOf(walk.recording);
    return [full, tone];
  }
  if (departure?.step === walk.index)
    return [`Line ${departure.line} has just run: ${departure.message}`, "bad"];
  return [stepInWords(walk), "plain"];
}

/** One remark on the current step. */
export class Commentary {
  private readonly sentence = html("span", {
    class: "st-sentence",
    "aria-atomic": "true",
    tabindex: 0,
  });
  readonly element = html("p", {}, this.sentence);

  show(walk: Walk, playing: boolean): void {
    const [remark, tone] = remarkOn(walk);
    const isCrash = walk.hasEnded && walk.recording.ending.kind === "crashed";
    setAttributes(this.element, { class: `st-commentary ${tone}`, "data-crash": isCrash });
    // A screen reader could not keep up with playback, so it hears only the steps paused on.
    setAttributes(this.sentence, { "aria-live": playing ? "off" : "polite" });
    this.sentence.replaceChildren(...(isCrash ? [remark] : sentence(remark)));
  }
}
