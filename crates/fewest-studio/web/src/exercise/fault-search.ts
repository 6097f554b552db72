import type { Edit, Located, Phrase, Solution } from "../generated";
import { html, setAttributes } from "../player/elements";
import { job } from "../server/judge";
import { icon } from "../shell/icons";
import { button, capitalised, messageOf, sentence } from "../shell/widgets";
import type { EditorPane } from "./editor-pane";
import { findings, waiting } from "./evidence";

const EARLIER_CODE =
  "The search found an edit for the code that you submitted, which has changed since. Submit " +
  "again to search this code.";

/** The number that a line of the searched code has now, unless it is gone. */
type LineNow = (line: number) => number | undefined;

function renumbered(phrase: Phrase, lineNow: LineNow): string {
  const now = (line: number) => lineNow(line) ?? `${line} of the code that you submitted`;
  return phrase.map((piece) => (typeof piece === "number" ? now(piece) : piece)).join("");
}

/** Whether `later` has every written line of `earlier`, in order. */
function onlyAddsTo(earlier: string, later: string): boolean {
  const written = (source: string): string[] => source.split("\n").filter((line) => line.trim());
  const wanted = written(earlier);
  let found = 0;
  for (const line of written(later)) if (line === wanted[found]) found++;
  return found === wanted.length;
}

function diff(edits: Edit[], lineNow: LineNow): HTMLElement {
  const lines = edits
    .flatMap(({ removed, added }) => [...removed, ...added])
    .filter((it) => it.trim());
  const indent = Math.min(...lines.map((line) => line.length - line.trimStart().length));
  const rows = edits.flatMap(({ place, removed, added }) => [
    html("span", { class: "muted" }, capitalised(renumbered(place, lineNow))),
    ...removed.map((text) => html("del", {}, `- ${text.slice(indent)}`)),
    ...added.map((text) => html("ins", {}, `+ ${text.slice(indent)}`)),
  ]);
  return html("pre", { class: "listing diff" }, ...rows);
}

/** The findings on one failed submission, and the search for its faulty line. It starts at once. */
export class FaultSearch {
  private readonly element = html("div", {
    class: "row search",
    "aria-live": "polite",
    tabindex: -1,
  });
  private readonly observed = html("div", { class: "findings optional", "aria-live": "polite" });
  private readonly whole = html("div", { class: "findings" }, this.observed, this.element);
  /** The lines of the findings, which are marked unless an edit is found. */
  private observedLines: number[] = [];
  private running: AbortController | undefined;
  private found: Extract<Located, { kind: "found" }> | undefined;
  private isRevealed = false;
  /** Whether the result on show is of code in which the fault may have been mended. */
  private isOvertaken = false;
  /** What the finding on show was made from. */
  private drawn = "";

  constructor(
    private readonly solution: Solution,
    private readonly pane: EditorPane,
    /** Is given each next step that fits better than the one before. */
    private readonly advise: (next: string) => void,
  ) {
    void this.start();
  }

  /** The search, to be shown under a result of `judged`. Nothing if it has no bearing there. */
  beside({ language, source }: Solution): HTMLElement | "" {
    if (language !== this.solution.language) return "";
    const searched = this.solution.source;
    // Whoever adds lines after the finding is printing, but before it they may have added the cure.
    const isStillApt = this.found && !this.isOvertaken && onlyAddsTo(searched, source);
    const wasOvertaken = this.isOvertaken;
    this.isOvertaken = source !== searched && !isStillApt;
    if (this.isOvertaken !== wasOvertaken) this.mark();
    this.refresh();
    this.observed.hidden = source !== searched;
    return this.found || this.running || !this.isOvertaken ? this.whole : "";
  }

  cancel(): void {
    this.running?.abort();
  }

  private async start(): Promise<void> {
    const running = new AbortController();
    this.running = running;
    this.put(
      "searching",
      waiting("Searching for the faulty line…", "Cancel the search", () => this.cancel()),
    );
    try {
      const explained = await job("explain", this.solution, running.signal);
      running.signal.throwIfAborted();
      this.observed.replaceChildren(...findings(explained.findings));
      this.observedLines = explained.findings.flatMap(({ lines }) => lines);
      this.mark();
      if (explained.next) this.advise(explained.next);
      const located = await job("locate", this.solution, running.signal);
      running.signal.throwIfAborted();
      this.show(located);
    } catch (error) {
      const cause = running.signal.aborted
        ? "was cancelled."
        : `failed. ${capitalised(messageOf(error))}`;
      const again = button("Search again", undefined, () => void this.start());
      this.put(
        "stopped",
        html("p", {}, ...sentence(`The search for the faulty line ${cause}`)),
        again,
      );
    }
    this.running = undefined;
  }

  private show(located: Located): void {
    if (located.kind !== "found") {
      this.put(located.kind, html("p", {}, ...sentence(located.reason)));
      return;
    }
    this.found = located;
    if (located.next) this.advise(located.next);
    this.mark();
    this.refresh();
  }

  private mark(): void {
    const lines = this.isOvertaken ? [] : (this.found?.lines ?? this.observedLines);
    this.pane.editor.mark(this.solution.language, "fault", lines, "look here");
  }

  /** Keeps the finding's line numbers those of the editor. */
  refresh(): void {
    if (!this.found) return;
    const { lines, edits, proof } = this.found;
    const { language } = this.solution;
    const lineNow: LineNow = (line) => this.pane.editor.lineNow(language, "fault", line);
    const present = lines.flatMap((line) => lineNow(line) ?? []);
    const points = !this.isOvertaken && present.length === lines.length;
    const places = edits.map(({ place }) => renumbered(place, lineNow));
    const drawn = JSON.stringify([points, present, places, this.isRevealed]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;

    const goToFirst = () => this.pane.goToLine(language, "fault", lines[0] ?? 1);
    const go = button(`Go to line ${present[0]}`, undefined, goToFirst, "link");
    const finding = points
      ? html("p", {}, icon("target"), `${renumbered(this.found.finding, lineNow)} ${proof} `, go)
      : html("p", {}, EARLIER_CODE);
    const reveal = button("Show the edit", undefined, () => {
      this.isRevealed = true;
      this.refresh();
      this.element.lastElementChild?.scrollIntoView({ block: "nearest" });
    });
    this.put("found", finding, this.isRevealed ? diff(edits, lineNow) : reveal);
  }

  private put(state: string, ...contents: HTMLElement[]): void {
    const hadFocus = this.element.contains(document.activeElement);
    setAttributes(this.element, { "data-state": state });
    this.element.replaceChildren(...contents);
    if (hadFocus) this.element.focus({ preventScroll: true });
  }
}
