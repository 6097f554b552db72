import type { Edit } from "../generated/Edit";
import type { Located } from "../generated/Located";
import { html, setAttributes } from "../player/elements";
import { locate, type Solution } from "../server/judge";
import { icon } from "../shell/icons";
import { button, capitalised, messageOf, sentence } from "../shell/widgets";
import { linesInWords } from "../stepper/commentary";
import type { EditorPane } from "./editor-pane";
import { waiting } from "./evidence";

function diff(edits: Edit[]): HTMLElement {
  const lines = edits
    .flatMap(({ removed, added }) => [...removed, ...added])
    .filter((it) => it.trim());
  const indent = Math.min(...lines.map((line) => line.length - line.trimStart().length));
  const rows = edits.flatMap(({ line, removed, added }) => {
    const place =
      removed.length > 0 ? `Line ${line}` : line > 0 ? `After line ${line}` : "At the top";
    return [
      html("span", { class: "muted" }, place),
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

  constructor(
    readonly solution: Solution,
    private readonly pane: EditorPane,
  ) {
    void this.start();
  }

  get isRunning(): boolean {
    return this.running !== undefined;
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
    const { edits } = located;
    const { language } = this.solution;
    const { lines, lead, note, claim } = wordingOf(located.lines, edits);
    this.pane.mark(language, "fault", lines, note);
    const goToFirst = () => this.pane.goToLine(language, "fault", lines[0] ?? 1);
    const go = button(linesInWords(lines), undefined, goToFirst, "link");
    go.title = "Go to it in the editor";
    const reveal = button("Show the edit", undefined, () => {
      const edit = diff(edits);
      this.put("found", finding, edit);
      edit.scrollIntoView({ block: "nearest" });
    });
    const finding = html("p", {}, icon("target"), `${lead} `, go, `: ${claim} every case.`);
    this.put("found", finding, reveal);
  }

  private put(state: string, ...contents: HTMLElement[]): void {
    const hadFocus = this.element.contains(document.activeElement);
    setAttributes(this.element, { "data-state": state });
    this.element.replaceChildren(...contents);
    if (hadFocus) this.element.focus({ preventScroll: true });
  }
}
