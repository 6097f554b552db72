import type { Report } from "../generated";
import { html } from "../player/elements";
import { exerciseAddress } from "../shell/address";
import { icon } from "../shell/icons";
import { button, capitalised, sentence } from "../shell/widgets";
import { caseView } from "./case";
import type { Context } from "./context";
import {
  bars,
  complaint,
  diagnosis,
  findings,
  headline,
  inputButtons,
  lineButton,
  printed,
} from "./evidence";
import { lookOf } from "./verdict";

function actions(report: Report, context: Context): HTMLElement[] {
  if (report.verdict === "accepted" && context.next) {
    const href = exerciseAddress(context.next.name);
    return [html("a", { class: "button", href }, `Next: ${context.next.title}`, icon("arrow"))];
  }
  const buttons = lineButton(report, context);
  const { input, answers } = report;
  if (input === null) return buttons;
  const returned =
    answers && ` It returned ${answers.actual}, and the answer is ${answers.expected}.`;
  const caption = `The case that broke your solution.${returned ?? ""}`;
  buttons.push(...inputButtons(input, caption, context, "primary"));
  // A large case is of no use with prints, and would fill the box.
  if (!input.isSmall) return buttons;
  return [...buttons, button("Use as my input", undefined, () => context.tryInput(input))];
}

/** The judge's verdict on a submission, with its evidence. It ends with the `next` step. */
export function reportView(report: Report, context: Context, next: HTMLElement): HTMLElement {
  const { score, message, input, answers, barsHeading } = report;
  const look = lookOf(report.verdict, report.heading);
  return html(
    "div",
    { class: `report ${look.tone}` },
    headline(look, context.language, report.detail),
    score ? html("p", { class: "pattern" }, ...sentence(score)) : "",
    // A failure's own message comes before the search.
    message === null ? context.search() : "",
    ...printed(report.printed),
    diagnosis(report.diagnosis),
    complaint(report),
    ...findings(report.findings),
    barsHeading ? html("h3", {}, capitalised(barsHeading)) : "",
    bars(report.bars),
    message === null ? "" : context.search(),
    input ? caseView(context.exercise, { input, ...answers }) : "",
    ...report.notes.map((note) => html("p", { class: "muted" }, ...sentence(note))),
    next,
    html("div", { class: "row actions optional" }, ...actions(report, context)),
  );
}
