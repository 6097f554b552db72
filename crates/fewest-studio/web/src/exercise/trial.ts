import { html } from "../player/elements";
import type { Call, Route, Trial } from "../server/judge";
import { icon } from "../shell/icons";
import { capitalised, counted, fold } from "../shell/widgets";
import { caseView } from "./case";
import type { Context } from "./context";
import { complaint, duration, headline, inputButton, lineButton, printed } from "./evidence";
import { lookOf, verdictBadge } from "./verdict";

function callView(
  call: Call,
  route: Route | null,
  title: string,
  context: Context,
): HTMLDetailsElement {
  const badge = call.passed
    ? html("span", { class: "badge good" }, icon("check"), "Right")
    : verdictBadge(call.failure?.verdict ?? "wrong-answer");
  const time = html(
    "span",
    { class: "muted" },
    call.seconds === null ? "" : duration(call.seconds),
  );
  const caption = call.actual === null ? "" : `Your solution returned ${call.actual} here.`;
  return fold([title, badge, time], () => [
    html(
      "div",
      { class: "report" },
      call.failure ? complaint(call.failure) : "",
      caseView({ ...call, route }),
      ...printed(call.printed),
      html(
        "div",
        { class: "row" },
        ...lineButton(call.failure, context),
        inputButton(call.input, caption, context),
      ),
    ),
  ]);
}

/** What Run found on each input, which is called an "example" or a "case". */
export function trialView(
  { run, routes, given }: Trial,
  noun: string,
  context: Context,
): HTMLElement {
  const { failure, calls } = run;
  if (failure) {
    return html(
      "div",
      { class: "report" },
      headline(lookOf(failure.verdict), context.language),
      complaint(failure),
      ...printed(run.printed),
      html("div", { class: "row actions" }, ...lineButton(failure, context)),
    );
  }

  const right = calls.filter(({ passed }) => passed).length;
  const allRight = right === calls.length && right > 0;
  const title = `Right on ${right} of ${counted(calls.length, noun)}`;
  const look = { ...lookOf(allRight ? "accepted" : "wrong-answer"), title };
  const label = capitalised(noun);
  const views = calls.map((call, index) =>
    callView(call, routes[index] ?? null, `${label} ${index + 1}`, context),
  );
  const firstWrong = calls.findIndex(({ passed }) => !passed);
  views[Math.max(0, firstWrong)]?.toggleAttribute(
    "open",
    !allRight || noun === "case" || calls[0]?.printed !== "",
  );
  const skipped =
    `${counted(given - calls.length, noun)} with no route did not run, ` +
    "because your function is promised one.";
  return html(
    "div",
    { class: "report" },
    headline(look, context.language, allRight ? "Submit runs the whole suite" : null),
    given > calls.length ? html("p", { class: "muted" }, skipped) : "",
    html("div", {}, ...views),
  );
}
