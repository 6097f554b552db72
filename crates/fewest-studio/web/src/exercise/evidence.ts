// The pieces from which a verdict is shown. Whatever a solution wrote is only ever a text node.

import type { Bar, Clue, Input, Verdict } from "../generated";
import { html } from "../player/elements";
import { icon } from "../shell/icons";
import { button, capitalised, copyButton, sentence } from "../shell/widgets";
import type { Context } from "./context";
import type { Look } from "./verdict";

/** In seconds. Below this, a difference in time is noise, and should not fill a bar. */
const SHORTEST_SCALE = 0.02;

export function headline(
  { title, tone, picture }: Look,
  ...details: (string | null)[]
): HTMLElement {
  return html(
    "div",
    { class: `row headline ${tone}` },
    html("h2", {}, icon(picture), title),
    html("span", { class: "muted" }, details.filter(Boolean).join(" · ")),
  );
}

/** Text meant for a terminal, without its colour codes. */
export function transcript(text: string): HTMLElement {
  const plain = text.replaceAll(/\p{Cc}\[[\d;]*m/gu, "");
  return html("pre", { class: "listing transcript" }, plain.trimEnd());
}

/** Why something was not done. A message of several lines points at a place, and needs its columns. */
export function cause(message: string): HTMLElement {
  if (message.includes("\n")) return transcript(message);
  return html("p", {}, ...sentence(capitalised(message)));
}

export function cancelButton(cancel: () => void): HTMLElement {
  // The button may appear under the pointer, between the two halves of a double click.
  return button("Cancel", "stop", ({ detail }) => detail < 2 && cancel());
}

/** Work that goes on beside the rest of the page, with the button that ends it. */
export function waiting(activity: string, label: string, cancel: () => void): HTMLElement {
  const stop = Object.assign(cancelButton(cancel), { ariaLabel: label });
  return html("div", { class: "row pending" }, html("span", {}, activity), stop);
}

export function printed(text: string, heading = "Your code printed"): HTMLElement[] {
  if (text === "") return [];
  // It comes first, and scrolls by itself so that the rest stays near.
  const output = transcript(text);
  output.classList.add("printed");
  output.tabIndex = 0;
  return [html("h3", {}, heading), output];
}

export function findings(clues: Clue[]): HTMLElement[] {
  return clues.map(({ message }) =>
    html(
      "div",
      { class: "finding callout warn" },
      icon("target"),
      html("p", {}, ...sentence(message)),
    ),
  );
}

export function diagnosis(text: string | null): HTMLElement | "" {
  if (text === null) return "";
  return html(
    "div",
    { class: "diagnosis callout warn" },
    icon("bulb"),
    html("p", {}, ...sentence(text)),
  );
}

/** Labelled bars, each in proportion to the longest. */
export function bars(rows: Bar[]): HTMLElement | "" {
  if (rows.length === 0) return "";
  const longest = Math.max(...rows.map(({ seconds }) => seconds), SHORTEST_SCALE);
  const cells = rows.flatMap(({ label, seconds, time }) => {
    const bar = html("span", { class: "bar", "--share": seconds / longest });
    return [html("dt", {}, label), html("dd", {}, bar, time)];
  });
  return html("dl", { class: "bars" }, ...cells);
}

/** Why a call did not return, in the toolchain's words or the judge's. */
export function complaint({ verdict, message }: Verdict): HTMLElement | "" {
  if (message === null) return "";
  const isQuoted = verdict === "crashed" || verdict === "compile-error";
  return isQuoted ? transcript(message) : html("p", {}, capitalised(message));
}

export function lineButton(verdict: Verdict | null, context: Context): HTMLElement[] {
  const line = verdict?.line;
  return line ? [button(`Go to line ${line}`, "arrow", () => context.goToLine(line))] : [];
}

/** The ways to look closer at an input. `classes` are for the first. */
export function inputButtons(
  input: Input,
  caption: string,
  context: Context,
  classes = "",
): HTMLElement[] {
  const { play, stepThrough } = context;
  const { text, isSmall } = input;
  if (!isSmall) return [copyButton("Copy the input", text)];
  return [
    button("Step through my code", "steps", () => stepThrough(input), classes),
    play && button("Play this case", "play", () => play(text, caption), ""),
  ].filter((it) => it !== undefined);
}
