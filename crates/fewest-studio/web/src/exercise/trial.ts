import { html } from "../player/elements";
import type { Call, Route, Trial } from "../server/judge";
import { icon } from "../shell/icons";
import { capitalised, counted, fold } from "../shell/widgets";
import { caseView } from "./case";
import type { Context } from "./context";
import { complaint, duration, headline, inputButtons, lineButton, printed } from "./evidence";
import { lookOf, NOT_RUN, verdictBadge } from "./verdict";

const TOP_LEVEL = "Your file’s top level printed";
const NO_ROUTE = "It has no route, and your function is promised one.";

function callView(
  call: Call,
  route: Route | null,
  title: string,
  isOpen: boolean,
  context: Context,
): HTMLElement {
  const badge = call.passed
    ? html("span", { class: "badge good" }, icon("check"), "Right")
    : verdictBadge(call.failure?.verdict ?? "wrong-answer");
  const time = html(
    "span",
    { class: "muted" },
    call.seconds === null ? "" : duration(call.seconds),
  );
  const caption = call.actual === null ? "" : `Your solution returned ${call.actual} here.`;
  const content = (): HTMLElement[] => [
    html(
      "div",
      { class: "report" },
      ...printed(call.printed),
      call.failure ? complaint(call.failure) : "",
      caseView(context.exercise, { ...call, route }),
      html(
        "div",
        { class: "row" },
        ...lineButton(call.failure, context),
        ...inputButtons(call.input, caption, context),
      ),
    ),
  ];
  return fold([title, badge, time], content, isOpen);
}

function skippedView(title: string): HTMLElement {
  const badge = html("span", { class: "badge" }, "Skipped");
  return html("p", { class: "skipped" }, html("strong", {}, title), badge, NO_ROUTE);
}

/** One view for each input, under the number that it has in the statement or in the box. */
function inputViews({ run, routes, inputs }: Trial, noun: string, context: Context): HTMLElement[] {
  const { calls } = run;
  // Anything opened above the first print would push it out of sight.
  const firstPrint = calls.findIndex((call) => call.printed !== "");
  const firstWrong = calls.findIndex((call, index) => !call.passed && index >= firstPrint);
  const featured = firstWrong < 0 && firstPrint < 0 && noun === "case" ? 0 : firstWrong;
  let next = 0;
  return inputs.map((input, position) => {
    const title = `${capitalised(noun)} ${position + 1}`;
    const call = calls[next];
    if (!call || JSON.stringify(call.input) !== JSON.stringify(input)) return skippedView(title);
    const isOpen = next === featured || call.printed !== "";
    return callView(call, routes[next++] ?? null, title, isOpen, context);
  });
}

/** What Run found on each input, which is called an "example" or a "case". */
export function trialView(trial: Trial, noun: string, context: Context): HTMLElement {
  const { failure, calls } = trial.run;
  if (failure) {
    return html(
      "div",
      { class: "report" },
      headline(lookOf(failure.verdict), context.language),
      context.search(),
      ...printed(trial.run.printed, TOP_LEVEL),
      complaint(failure),
      html("div", { class: "row actions" }, ...lineButton(failure, context)),
    );
  }

  const right = calls.filter(({ passed }) => passed).length;
  const allRight = right === calls.length && right > 0;
  const title = `Right on ${right} of ${counted(calls.length, noun)}`;
  const look = { ...lookOf(allRight ? "accepted" : "wrong-answer"), title };
  return html(
    "div",
    { class: "report" },
    headline(
      calls.length > 0 ? look : NOT_RUN,
      context.language,
      allRight ? "Submit runs the whole suite" : null,
    ),
    context.search(),
    ...trial.notes.flatMap((note) => printed(note, "How your input was read")),
    ...printed(trial.run.printed, TOP_LEVEL),
    html("div", {}, ...inputViews(trial, noun, context)),
  );
}
