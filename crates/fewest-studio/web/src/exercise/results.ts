import { html, setAttributes, setText } from "../player/elements";
import type { Progress } from "../server/judge";
import { icon } from "../shell/icons";
import { button, capitalised, sentence } from "../shell/widgets";
import { headline, transcript } from "./evidence";

const STAGES: Record<string, string> = {
  compiling: "Compiling",
  testing: "Running the cases",
  timing: "Timing the largest cases",
  shrinking: "Shrinking a failure",
  diagnosing: "Looking for a known mistake",
};

/** The area under the editor: a progress bar while the judge works, and then what it found. */
export class Results {
  private readonly region = html("section", {
    class: "results",
    "aria-label": "Result",
    tabindex: 0,
    hidden: true,
  });
  private readonly announcer = html("p", { class: "visually-hidden", role: "status" });
  private readonly stage = html("strong");
  private readonly count = html("span", { class: "muted" });
  private readonly bar = html("progress", { "aria-label": "The judge’s progress" });
  private readonly dismiss = html(
    "button",
    { type: "button", class: "button quiet square dismiss", "aria-label": "Hide the result" },
    icon("cross"),
  );
  readonly elements = [this.region, this.announcer];

  /** `afterDismissal` finds another place for the keyboard's focus. */
  constructor(afterDismissal: () => void) {
    this.dismiss.addEventListener("click", () => {
      this.region.hidden = true;
      afterDismissal();
    });
  }

  wait(activity: string, cancel: () => void): void {
    this.advance({ stage: activity, done: 0, total: 0 });
    const words = html("p", {}, this.stage, this.count);
    this.put(html("div", { class: "waiting" }, words, this.bar, button("Cancel", "stop", cancel)));
    setText(this.announcer, activity);
  }

  advance({ stage, done, total }: Progress): void {
    setText(this.stage, `${STAGES[stage] ?? stage}…`);
    const known = total > 0;
    setText(
      this.count,
      known ? `${done.toLocaleString("en")} of ${total.toLocaleString("en")}` : "",
    );
    setAttributes(this.bar, { max: known && total, value: known && done });
  }

  show(view: HTMLElement): void {
    this.put(view);
    this.region.prepend(this.dismiss);
    setText(this.announcer, view.querySelector("h2")?.textContent ?? "");
  }

  cancelled(): void {
    const look = { title: "Cancelled", tone: "warn", picture: "stop" } as const;
    this.show(html("div", { class: "report" }, headline(look)));
  }

  failed(message: string): void {
    const look = { title: "Not run", tone: "warn", picture: "alert" } as const;
    // A message of several lines points at a place in the input, and needs its columns.
    const cause = message.includes("\n")
      ? transcript(message)
      : html("p", {}, ...sentence(capitalised(message)));
    this.show(html("div", { class: "report" }, headline(look), cause));
  }

  private put(view: HTMLElement): void {
    const hadFocus = this.region.contains(document.activeElement);
    this.region.hidden = false;
    this.region.replaceChildren(view);
    this.region.scrollTop = 0;
    this.region.scrollIntoView({ block: "nearest" });
    if (hadFocus) this.region.focus();
  }
}
