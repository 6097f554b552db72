import type { Progress } from "../generated";
import { html, setAttributes, setText } from "../player/elements";
import { icon } from "../shell/icons";
import { cancelButton, cause, headline } from "./evidence";
import { NOT_RUN } from "./verdict";

/** What is said above a result, by how it stands to the code in the editor. */
const CAUTIONS = {
  current: "",
  outdated: "The code has changed since this result.",
  withdrawn: "This is not the code that was judged. That code and its verdict are under Versions.",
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
  private readonly caution = html("p", { class: "caution optional" });
  private view: HTMLElement | undefined;
  private readonly stage = html("strong");
  private readonly count = html("span", { class: "muted" });
  private readonly bar = html("progress", { "aria-label": "The judge’s progress" });
  private readonly dismiss: HTMLElement;
  readonly elements = [this.region, this.announcer];

  /** `afterDismissal` finds another place for the keyboard's focus. */
  constructor(afterDismissal: () => void) {
    const click = (): void => {
      this.region.hidden = true;
      afterDismissal();
    };
    const attributes = { class: "button quiet square dismiss", "aria-label": "Hide the result" };
    this.dismiss = html("button", { type: "button", ...attributes, click }, icon("cross"));
  }

  wait(activity: string, cancel: () => void): void {
    this.advance({ activity, done: 0, total: 0 });
    const words = html("p", {}, this.stage, this.count);
    this.put(html("div", { class: "waiting" }, cancelButton(cancel), words, this.bar));
    setText(this.announcer, activity);
  }

  advance({ activity, done, total }: Progress): void {
    setText(this.stage, `${activity}…`);
    const known = total > 0;
    const counts = [done, total].map((count) => count.toLocaleString("en"));
    setText(this.count, known ? counts.join(" of ") : "");
    setAttributes(this.bar, { max: known && total, value: known && done });
  }

  show(view: HTMLElement): void {
    this.view = view;
    this.setRelevance("current");
    this.put(this.dismiss, this.caution, view);
  }

  /** A withdrawn result is hidden, and comes back if its code does. */
  setRelevance(relevance: keyof typeof CAUTIONS): void {
    if (!this.view) return;
    setText(this.caution, CAUTIONS[relevance]);
    setAttributes(this.view, { hidden: relevance === "withdrawn" });
    setText(
      this.announcer,
      CAUTIONS[relevance] || (this.view.querySelector("h2")?.textContent ?? ""),
    );
  }

  cancelled(): void {
    const look = { title: "Cancelled", tone: "warn", picture: "stop" } as const;
    this.show(html("div", { class: "report" }, headline(look)));
  }

  failed(message: string): void {
    this.show(html("div", { class: "report" }, headline(NOT_RUN), cause(message)));
  }

  private put(...contents: HTMLElement[]): void {
    const hadFocus = this.region.contains(document.activeElement);
    this.region.hidden = false;
    this.region.replaceChildren(...contents);
    this.region.scrollTop = 0;
    this.region.scrollIntoView({ block: "nearest" });
    if (hadFocus) this.region.focus();
  }
}
