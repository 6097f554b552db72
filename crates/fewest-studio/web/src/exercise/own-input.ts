import { changesBetween } from "../editor/changes";
import { type Exercise, type Input, MOST_CASES } from "../generated";
import { html, setText } from "../player/elements";
import { readCases } from "../server/judge";
import { button } from "../shell/widgets";
import { keyOf } from "../storage/binding";
import { DraftWriter } from "../storage/draft-writer";
import { latest, watchJournal } from "../storage/journal";
import { showVersions } from "./versions";

const ABOUT_VERSIONS =
  "Your input is kept here whenever you paste over it, delete much of it, add a failing case, or " +
  "go on in another tab or visit.";

function placeholder({ rules, parameters }: Exercise): string {
  if (rules) return "A literal, a table or a pasted example. Several literals are several cases.";
  return `${parameters.map((name) => `${name} = …`).join(", ")}, with a line for each case`;
}

/** The box for the learner's own input, always showing the latest that they wrote. */
export class OwnInput {
  private readonly box = html("textarea", {
    class: "field",
    rows: 2,
    spellcheck: "false",
    "aria-label": "My own input",
  });
  private readonly note = html("p", { class: "muted", "aria-live": "polite" });
  readonly element = html(
    "div",
    { class: "own-input", hidden: true },
    this.box,
    button("Earlier inputs", "clock", () => this.showVersions(), "quiet"),
    this.note,
  );
  private readonly writer: DraftWriter;

  constructor(
    private readonly exercise: Exercise,
    actions: { run(): void; submit(): void },
    signal: AbortSignal,
  ) {
    this.box.placeholder = placeholder(exercise);
    this.writer = new DraftWriter({ kind: "input", exercise: keyOf(exercise.name) });
    watchJournal(signal, () => this.follow());

    let selected = 0;
    this.box.addEventListener("beforeinput", () => {
      selected = this.box.selectionEnd - this.box.selectionStart;
    });
    this.box.addEventListener("input", () => {
      const [before, after] = [this.stored, this.text];
      const inserted = after.length - before.length + selected;
      this.writer.type({ before, after, pastedOver: selected > 0 && inserted > 1 });
      setText(this.note, "");
    });
    this.box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (event.shiftKey) actions.submit();
      else actions.run();
    });
  }

  get text(): string {
    return this.box.value;
  }

  /**
   * Puts a case first. A literal cannot stand beside a table or a pasted page, so the other cases
   * are written as literals too, and the text as it was stays as a version.
   */
  async add(input: Input): Promise<void> {
    const typed = latest(this.writer.slot)?.source.trim() ? this.text : undefined;
    const others = typed ? await readCases(this.exercise.name, typed).catch(() => undefined) : [];
    const literals = [...new Set([input, ...(others ?? [])].map(({ text }) => text))];
    const keptAll = others !== undefined && literals.length <= MOST_CASES;
    this.writer.keep(literals.slice(0, MOST_CASES).join("\n"));
    setText(this.note, keptAll ? "" : "What you had written is under Earlier inputs.");
  }

  focus(): void {
    this.box.focus();
    this.box.setSelectionRange(0, 0);
    this.box.scrollTop = 0;
  }

  private get example(): string {
    return this.exercise.examples[0]?.input.text ?? "";
  }

  private get stored(): string {
    return (latest(this.writer.slot)?.source ?? this.example).replaceAll(/\r\n?/g, "\n");
  }

  private follow(): void {
    const { value, selectionStart, selectionEnd, selectionDirection } = this.box;
    if (value === this.stored) return;
    const changes = changesBetween(value, this.stored);
    this.box.value = this.stored;
    const [start, end] = [changes.mapPos(selectionStart), changes.mapPos(selectionEnd)];
    this.box.setSelectionRange(start, end, selectionDirection);
  }

  private showVersions(): void {
    showVersions({
      title: "Earlier inputs",
      slot: this.writer.slot,
      original: this.example,
      about: [html("p", { class: "muted" }, ABOUT_VERSIONS)],
      none: "You have not written an input yet.",
      restore: (source) => this.writer.keep(source),
    });
  }
}
