import type { Exercise } from "../generated";
import { html } from "../player/elements";
import { select } from "../shell/widgets";

export interface InputUse {
  /** Completes "Input to ...". */
  verb: string;
  button: HTMLElement;
  /** Enter was pressed in the box. */
  enter(): void;
  /** An example was put in the box. */
  choose(): void;
}

/** A box for one input, between a menu of the examples and a button. */
export class InputBox {
  readonly element: HTMLElement;
  private readonly box: HTMLTextAreaElement;
  private readonly menu: HTMLSelectElement;

  constructor(
    private readonly exercise: Exercise,
    use: InputUse,
  ) {
    const { examples } = exercise;
    const name = { "aria-label": `Input to ${use.verb}` };
    this.box = html("textarea", { class: "field", rows: 1, spellcheck: "false", ...name });
    this.box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      use.enter();
    });
    const choices = examples.map((_, at) => ({ name: String(at), title: `Example ${at + 1}` }));
    this.menu = select(`Example to ${use.verb}`, [{ name: "", title: "Examples" }, ...choices]);
    this.menu.addEventListener("change", () => {
      const example = examples[this.menu.selectedIndex - 1];
      if (!example) return;
      this.box.value = example.input.text;
      use.choose();
    });
    this.box.addEventListener("input", () => {
      this.menu.selectedIndex = 0;
    });
    const menu = examples.length > 0 ? this.menu : "";
    this.element = html("div", { class: "row step-input" }, menu, this.box, use.button);
  }

  get text(): string {
    return this.box.value;
  }

  /** The menu then names the example that it is, if any. */
  set text(text: string) {
    this.box.value = text;
    this.rewind();
    this.menu.selectedIndex = this.exercise.examples.findIndex((it) => it.input.text === text) + 1;
  }

  rewind(): void {
    this.box.scrollLeft = 0;
  }
}
