import type { Edit } from "../generated/Edit";
import type { Located } from "../generated/Located";
import { html, setAttributes } from "../player/elements";
import { locate, type Solution } from "../server/judge";
import { icon } from "../shell/icons";
import { button, capitalised, messageOf, sentence } from "../shell/widgets";
import { linesInWords } from "../stepper/commentary";
import type { EditorPane } from "./editor-pane";
import { waiting } from "./evidence";

const EARLIER_CODE =
  "The search found an edit for the code that you submitted, which has changed since. Submit " +
  "again to search this code.";

/** The number that a line of the searched code has now, unless it is gone. */
type LineNow = (line: number) => number | undefined;

function placeOf({ line, removed }: Edit, lineNow: LineNow): string {
  if (line === 0) return "At the top";
  const now = lineNow(line);
  const number = now ?? `${line} of the code that you submitted`;
  return `${removed.length > 0 ? "Line" : "After line"} ${number}`;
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
  const rows = edits.flatMap((edit) => {
    const { removed, added } = edit;
    return [
      html("span", { class: "muted" }, placeOf(edit, lineNow)),
      ...removed.map((text) => html("del", {}, `- ${text.slice(indent)}`)),
      ...added.map((text) => html("ins", {}, `+ ${text.slice(indent)}`)),
    ];
  });
  return html("pre", { class: "listing diff" }, ...rows);
}

/** A line that something must follow is not itself wrong, and is not called so. */
function wordingOf(lines: number[], edits: Edit[]) {
  const marked = [...new Set(lines.map((line) => Math.max(1, line)))];
  const isMissing = edits.every(({ line, removed }) => line > 0 && removed.length === 0);
  const noun = isMissing ? "addition" : "edit";
  return {
    lines: marked,
    lead: isMissing ? "Look just after" : "Look at",
    note: isMissing ? "look just after this" : "look here",
    claim: edits.length > 1 ? `small ${noun}s there pass` : `one small ${noun} there passes`,
  };
}

/** The search for the faulty line of one failed submission. It starts at once. */
export class FaultSearch {
  readonly element = html("div", { class: "search", "aria-live": "polite", tabindex: -1 });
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
    return this.found || this.running || !this.isOvertaken ? this.element : "";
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
      const located = await locate(this.solution, running.signal);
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
    this.mark();
    this.refresh();
  }

  private mark(): void {
    if (!this.found) return;
    const { lines, note } = wordingOf(this.found.lines, this.found.edits);
    this.pane.mark(this.solution.language, "fault", this.isOvertaken ? [] : lines, note);
  }

  /** Keeps the finding's line numbers those of the editor. */
  refresh(): void {
    if (!this.found) return;
    const { edits } = this.found;
    const { language } = this.solution;
    const { lines, lead, claim } = wordingOf(this.found.lines, edits);
    const lineNow: LineNow = (line) => this.pane.lineNow(language, "fault", line);
    const present = lines.flatMap((line) => lineNow(line) ?? []);
    const points = !this.isOvertaken && present.length === lines.length;
    const places = edits.map((edit) => placeOf(edit, lineNow));
    const drawn = JSON.stringify([points, present, places, this.isRevealed]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;

    const goToFirst = () => this.pane.goToLine(language, "fault", lines[0] ?? 1);
    const go = button(linesInWords(present), undefined, goToFirst, "link");
    go.title = "Go to it in the editor";
    const finding = points
      ? html("p", {}, icon("target"), `${lead} `, go, `: ${claim} every case.`)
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
