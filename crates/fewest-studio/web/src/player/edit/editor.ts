import { button } from "../controls";
import { html, setAttributes } from "../elements";
import type { Subject } from "../scene";
import type { Session } from "../session";
import type { Stage } from "../stage/stage";
import { CellEditor } from "./cell-editor";
import { inputOf } from "./edits";
import { InputPanel } from "./input-panel";
import { editByPointer } from "./pointer";
import { RuleOptions } from "./rule-options";

/** Every way to change the input. It needs a server, so the exported file goes without. */
export class Editor {
  readonly buttons: HTMLElement[];
  readonly panel: HTMLElement;
  readonly rules: RuleOptions;
  readonly invitation = html("p", { class: "pl-hint pl-invitation" });
  private readonly edit: HTMLElement;
  private readonly inputs: InputPanel;
  private readonly opener = button(
    "Input",
    () => this.reveal(this.inputs.element.hidden === true),
    "paste",
  );
  private readonly undo = button("Undo", () => this.session.undo(), "undo");

  constructor(
    private readonly session: Session,
    stage: Stage,
  ) {
    const subject = (): Subject | undefined => session.scene?.subject;
    const commit = (edited: Subject): void => session.change(inputOf(edited));
    const cells = new CellEditor(commit);
    const pick = (position: number | undefined, beside: Element): void => {
      const shown = subject();
      if (shown) cells.open(shown, beside, position);
    };
    this.edit = button("Edit", () => pick(undefined, this.edit), "pencil");
    this.inputs = new InputPanel(
      (input) => session.change(input),
      (random) => session.draw(random),
    );
    this.rules = new RuleOptions((patch) => session.change(patch));
    const random = button("Random", () => session.draw(this.inputs.reroll()), "die");
    this.buttons = [this.opener, this.edit, random, this.undo];
    this.panel = html("div", { class: "pl-editor" }, this.inputs.element, cells.element);
    setAttributes(this.opener, { "aria-controls": this.inputs.element.id });
    this.reveal(false);
    editByPointer(stage, { subject, pick, commit });
  }

  show(): void {
    const { state, scene, canUndo } = this.session;
    this.inputs.show(state, scene);
    setAttributes(this.undo, { "aria-disabled": String(!canUndo) });
    setAttributes(this.edit, { "aria-disabled": String(!scene) });
    this.invitation.textContent =
      scene?.subject.puzzle === "chutes"
        ? "Drag to draw or move a chute"
        : "Click a cell to change it";
    if (scene) this.rules.show(state, scene);
    else this.reveal(true);
  }

  private reveal(open: boolean): void {
    this.inputs.element.hidden = !open;
    setAttributes(this.opener, { "aria-expanded": String(open) });
  }
}
