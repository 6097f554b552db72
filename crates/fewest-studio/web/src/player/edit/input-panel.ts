import type { RandomInput, Scene } from "../../generated";
import { field, form, numberInput, row, setOptions, submitButton } from "../controls";
import { html, uniqueId } from "../elements";
import { type Example, PUZZLES } from "../examples";
import type { Input, PlayerState } from "../state";

/** Every grid has a -1, and no list of chutes does: with one, a count of tiles is out of date. */
const GRID_CELL = /(^|[[{(,;"]\s*|\n)[-−]1\b/;
/** Not part of a scene, because a refusal may ask for one before there is any. */
const FORMATS = ["", "table", "counted", "hackerrank", "gfg"];
const LARGEST_SEED = 2 ** 32 - 1;
const LARGEST_SIZE = 100_000_000;

/** Paste an input, or draw one from a named shape. */
export class InputPanel {
  readonly element: HTMLElement;
  private readonly text = html("textarea", { class: "field", rows: 4, spellcheck: "false" });
  private readonly textAbout = html("p", { class: "pl-hint" });
  private readonly format = html("select", { class: "field" });
  private readonly tiles = numberInput(1, LARGEST_SIZE, false);
  private readonly tilesField = field("Tiles, for a list of chutes", this.tiles);
  private readonly shape = html("select", { class: "field" });
  private readonly shapeAbout = html("p", { class: "pl-hint" });
  private readonly size = numberInput(1, LARGEST_SIZE);
  private readonly seed = numberInput(0, LARGEST_SEED);
  private shapes: Scene["shapes"] = [];
  private example: Example | undefined;
  private shownInput = "";
  private touched = false;

  constructor(read: (input: Input) => void, draw: (random: RandomInput) => void) {
    const paste = form(
      "pl-paste",
      () => read(this.pasted()),
      field("Input", this.text),
      this.textAbout,
      row(field("Format", this.format), this.tilesField, submitButton("Load input")),
    );
    const generate = form(
      "pl-generate",
      () => draw(this.wanted()),
      field("Random shape", this.shape),
      this.shapeAbout,
      row(field("Size", this.size), field("Seed", this.seed), submitButton("Draw")),
    );
    paste.addEventListener("input", () => {
      this.touched = true;
    });
    this.text.addEventListener("input", () => {
      if (GRID_CELL.test(this.text.value)) this.tiles.value = "";
    });
    this.text.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) paste.requestSubmit();
    });
    this.seed.value = "1";
    this.shape.addEventListener("change", () => this.describeShape());
    const attributes = { class: "card pl-inputs", id: uniqueId(), hidden: true };
    this.element = html("div", attributes, paste, generate);
  }

  /** What has been written in the form since it last followed the input on screen. */
  get typed(): Input | undefined {
    return this.touched ? this.pasted() : undefined;
  }

  retype(input: Input): void {
    this.fill(input);
    this.touched = true;
  }

  /** The chosen shape and size, with a new seed. */
  reroll(): RandomInput {
    if (!this.size.checkValidity()) this.resetSize();
    this.seed.value = String(Math.floor(Math.random() * 100_000));
    return this.wanted();
  }

  /** Without a scene, as when the first input is refused, it offers that text to mend. */
  show(state: PlayerState, scene: Scene | undefined): void {
    const puzzle = scene?.subject.puzzle ?? state.puzzle;
    this.tilesField.hidden = puzzle !== "chutes";
    this.textAbout.textContent =
      puzzle === "chutes"
        ? "A grid from any language or spreadsheet, or a list of chutes such as 4 → 14."
        : "An array from any language, problem page or spreadsheet.";
    // Text still being typed survives a change of method or rules.
    const input = JSON.stringify([state.input, state.format, state.tiles]);
    if (input !== this.shownInput) {
      this.shownInput = input;
      this.touched = false;
      this.fill(state);
    }
    const example = PUZZLES.find(({ name }) => name === puzzle);
    const shapes = scene?.shapes ?? (example ? [{ name: example.shape, title: "" }] : []);
    if (example === this.example && shapes.length === this.shapes.length) return;
    this.example = example;
    this.shapes = shapes;
    const names = shapes.map(({ name }) => ({ name, title: name }));
    setOptions(this.shape, names, example?.shape ?? "");
    this.resetSize();
    this.describeShape();
  }

  private fill({ input, format, tiles }: Input): void {
    this.text.value = input;
    this.tiles.value = String(tiles ?? "");
    const formats = FORMATS.map((name) => ({ name, title: name || "Detect" }));
    setOptions(this.format, formats, format ?? "");
  }

  private resetSize(): void {
    this.size.value = String(this.example?.size ?? 1);
  }

  private describeShape(): void {
    this.shapeAbout.textContent = this.shapes[this.shape.selectedIndex]?.title ?? "";
  }

  private pasted(): Input {
    const [format, tiles] = [this.format.value || undefined, this.tiles.valueAsNumber || undefined];
    return { input: this.text.value, format, tiles };
  }

  private wanted(): RandomInput {
    const [size, seed] = [this.size.valueAsNumber, this.seed.valueAsNumber];
    return { shape: this.shape.value, size, seed };
  }
}
