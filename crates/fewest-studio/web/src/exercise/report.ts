import { html } from "../player/elements";
import type { Accepted, Judged, Report, Verdict } from "../server/judge";
import { exerciseAddress } from "../shell/address";
import { icon } from "../shell/icons";
import { button, capitalised, counted, sentence } from "../shell/widgets";
import { caseView } from "./case";
import type { Context } from "./context";
import {
  bars,
  complaint,
  diagnosis,
  headline,
  inputButtons,
  isLarge,
  lineButton,
  printed,
  timingBars,
} from "./evidence";
import { lookOf } from "./verdict";

/** Whether the code failed on a case, so that the rest were run and a line may be to blame. */
export function failsOnCase(verdict: Verdict): boolean {
  return (
    verdict.verdict === "wrong-answer" || (verdict.verdict === "crashed" && verdict.input !== null)
  );
}

function share({ passed, cases, uncounted }: Report): string {
  const total = uncounted ? `${counted(cases - uncounted, "case")} tried` : counted(cases, "case");
  return `${passed.toLocaleString("en")} of ${total}`;
}

/** There is no count for a file that never reached a case. */
function score(report: Report): string | null {
  return report.cases > 0 && !failsOnCase(report) ? `passed ${share(report)}` : null;
}

function pattern(report: Report): HTMLElement | "" {
  if (!failsOnCase(report)) return "";
  const clause = report.pattern ? `; ${report.pattern}` : "";
  return html("p", { class: "pattern" }, ...sentence(`Right on ${share(report)}${clause}.`));
}

function detail(verdict: Verdict): string | null {
  switch (verdict.verdict) {
    case "wrong-answer":
      return verdict.shrunk_from && `shrunk from ${verdict.shrunk_from}`;
    case "too-slow":
      return verdict.shape;
    default:
      return null;
  }
}

function race({ seconds, model_seconds }: Accepted): HTMLElement[] {
  const rows = [{ label: "Yours", seconds }];
  // A puzzle under a teacher's rules need not have a model.
  if (model_seconds > 0) rows.push({ label: "Model solution", seconds: model_seconds });
  return [html("h3", {}, "Time on the largest cases"), bars(rows)];
}

function evidence({ report, route }: Judged, { exercise, search }: Context): (HTMLElement | "")[] {
  switch (report.verdict) {
    case "accepted":
      return race(report);
    case "wrong-answer":
      return [diagnosis(report.diagnosis), caseView(exercise, { ...report, route, passed: false })];
    case "too-slow":
      return [
        diagnosis(report.diagnosis),
        complaint(report),
        report.growth ? html("h3", {}, capitalised(report.growth)) : "",
        timingBars(report.timings),
        report.input !== null ? caseView(exercise, { input: report.input }) : "",
      ];
    case "compile-error":
      return [complaint(report)];
    default:
      return [
        complaint(report),
        search(),
        report.input !== null ? caseView(exercise, { input: report.input }) : "",
      ];
  }
}

function actions(verdict: Verdict, context: Context): HTMLElement[] {
  if (verdict.verdict === "accepted" && context.next) {
    const href = exerciseAddress(context.next.name);
    return [html("a", { class: "button", href }, `Next: ${context.next.title}`, icon("arrow"))];
  }
  const buttons = lineButton(verdict, context);
  const input = "input" in verdict ? verdict.input : null;
  if (input === null) return buttons;
  const wrong = verdict.verdict === "wrong-answer";
  const caption = wrong
    ? `The case that broke your solution. It returned ${verdict.actual}, and the answer is ${verdict.expected}.`
    : "The case that broke your solution.";
  buttons.push(...inputButtons(input, caption, context, failsOnCase(verdict) ? "primary" : ""));
  // A large case is of no use with prints, and would fill the box.
  if (isLarge(input, context)) return buttons;
  return [...buttons, button("Use as my input", undefined, () => context.tryInput(input))];
}

/** The judge's verdict on a submission, with its evidence. */
export function reportView(judged: Judged, context: Context): HTMLElement {
  const { report } = judged;
  return html(
    "div",
    { class: `report ${lookOf(report.verdict).tone}` },
    headline(lookOf(report.verdict), context.language, score(report), detail(report)),
    pattern(report),
    // A crash's own message comes before the search.
    report.verdict === "wrong-answer" ? context.search() : "",
    ...printed(report.printed),
    ...evidence(judged, context),
    ...report.notes.map((note) => html("p", { class: "muted" }, ...sentence(note))),
    html("div", { class: "row actions" }, ...actions(report, context)),
  );
}
