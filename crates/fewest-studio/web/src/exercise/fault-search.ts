import type { Edit } from "../generated/Edit";
import type { Located } from "../generated/Located";
import { html, setAttributes } from "../player/elements";
import { locate, type Solution } from "../server/judge";
import { icon } from "../shell/icons";
import { button, capitalised, messageOf, sentence } from "../shell/widgets";
import type { EditorPane } from "./editor-pane";
import { waiting } from "./evidence";

function diff(edits: Edit[]): HTMLElement {
  const lines = edits
    .flatMap(({ removed, added }) => [...removed, ...added])
    .filter((it) => it.trim());
  const indent = Math.min(...lines.map((line) => line.length - line.trimStart().length));
  const rows = edits.flatMap(({ place, removed, added }) => [
    html("span", { class: "muted" }, capitalised(place)),
    ...removed.map((text) => html("del", {}, `- ${text.slice(indent)}`)),
    ...added.map((text) => html("ins", {}, `+ ${text.slice(indent)}`)),
  ]);
  return html("pre", { class: "listing diff" }, ...rows);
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
    const { lines, edits } = located;
    const { language } = this.solution;
    this.pane.mark(language, "fault", lines, "look here");
    const [first = 1] = lines;
    const goToFirst = () => this.pane.goToLine(language, "fault", first);
    const go = button(`Go to line ${first}`, undefined, goToFirst, "link");
    const reveal = button("Show the edit", undefined, () => {
      const edit = diff(edits);
      this.put("found", finding, edit);
      edit.scrollIntoView({ block: "nearest" });
    });
    const finding = html("p", {}, icon("target"), `${located.finding} `, go);
    this.put("found", finding, reveal);
  }

  private put(state: string, ...contents: HTMLElement[]): void {
    const hadFocus = this.element.contains(document.activeElement);
    setAttributes(this.element, { "data-state": state });
    this.element.replaceChildren(...contents);
    if (hadFocus) this.element.focus({ preventScroll: true });
  }
}
