import { type Call, NO_ROUTE, type Trial } from "../generated";
import { html } from "../player/elements";
import { badge, capitalised, fold, sentence } from "../shell/widgets";
import { caseView } from "./case";
import type { Context } from "./context";
import { complaint, headline, inputButtons, lineButton, printed } from "./evidence";
import { lookOf, NOT_RUN } from "./verdict";

const TOP_LEVEL = "Your file’s top level printed";

function callView(call: Call, title: string, isOpen: boolean, context: Context): HTMLElement {
  const right = call.is_unchecked
    ? { ...NOT_RUN, title: "Not checked" }
    : { ...lookOf("accepted"), title: "Right" };
  const look = call.passed ? right : lookOf(call.failure?.verdict ?? "wrong-answer");
  const time = html("span", { class: "muted" }, call.time ?? "");
  const caption = call.actual === null ? "" : `Your solution returned ${call.actual} here.`;
  const content = (): HTMLElement[] => [
    html(
      "div",
      { class: "report" },
      ...printed(call.printed),
      call.failure ? complaint(call.failure) : "",
      caseView(context.exercise, call),
      html(
        "div",
        { class: "row" },
        ...lineButton(call.failure, context),
        ...inputButtons(call.input, caption, context),
      ),
    ),
  ];
  return fold([title, badge(look), time], content, isOpen);
}

function skippedView(title: string): HTMLElement {
  const skipped = badge({ title: "Skipped" });
  return html("p", { class: "row skipped" }, html("strong", {}, title), skipped, NO_ROUTE);
}

/** One view for each input, under the number that it has in the statement or in the box. */
function inputViews({ calls, noun }: Trial, context: Context): HTMLElement[] {
  // Anything opened above the first print would push it out of sight.
  const firstPrint = calls.findIndex((call) => call?.printed);
  const firstWrong = calls.findIndex(
    (call, index) => call?.passed === false && index >= firstPrint,
  );
  const showsFirst = firstWrong < 0 && firstPrint < 0 && noun === "case";
  const featured = showsFirst ? calls.findIndex(Boolean) : firstWrong;
  return calls.map((call, index) => {
    const title = `${capitalised(noun)} ${index + 1}`;
    if (!call) return skippedView(title);
    return callView(call, title, index === featured || call.printed !== "", context);
  });
}

/** What Run found on each input. */
export function trialView(trial: Trial, context: Context): HTMLElement {
  const { failure, calls, score, passed } = trial;
  if (failure) {
    return html(
      "div",
      { class: "report" },
      headline(lookOf(failure.verdict, failure.heading), context.language),
      context.search(),
      ...printed(trial.printed, TOP_LEVEL),
      complaint(failure),
      html("div", { class: "row actions optional" }, ...lineButton(failure, context)),
    );
  }

  const look = { ...lookOf(passed ? "accepted" : "wrong-answer"), title: score };
  return html(
    "div",
    { class: "report" },
    headline(
      calls.some(Boolean) ? look : NOT_RUN,
      context.language,
      passed ? "Submit runs the whole suite" : null,
    ),
    context.search(),
    ...trial.doubts.flatMap((doubt) => printed(doubt, "How your input was read")),
    ...printed(trial.printed, TOP_LEVEL),
    html("div", {}, ...inputViews(trial, context)),
    ...trial.notes.map((note) => html("p", { class: "muted" }, ...sentence(note))),
  );
}
