import type { Subject } from "../../generated";
import { button } from "../../shell/widgets";
import { compactButton } from "../controls";
import { html, setAttributes } from "../elements";
import type { Session } from "../session";
import type { Stage } from "../stage/stage";
import type { Input, PlayerState } from "../state";
import { CellEditor } from "./cell-editor";
import type { Edit } from "./edits";
import { InputPanel } from "./input-panel";
import { editByPointer } from "./pointer";
import { RuleOptions } from "./rule-options";

/** Every way to change the input. It needs a server, so the exported file goes without. */
export class Editor {
  readonly buttons: HTMLElement[];
  readonly panel: HTMLElement;
  /** Where the rule options stand, above the picture. */
  readonly rulesPlace = html("div", { class: "pl-rules" });
  private readonly rules: RuleOptions;
  readonly invitation = html("p", { class: "pl-hint pl-invitation" });
  private readonly edit: HTMLElement;
  private readonly inputs: InputPanel;
  private readonly opener = button("Input", "paste", () =>
    this.reveal(this.inputs.element.hidden === true),
  );
  private readonly undo = compactButton("Undo", "undo", () => void this.session.go("past"));
  private readonly redo = compactButton("Redo", "redo", () => void this.session.go("future"));
  private readonly cells: CellEditor;

  /** `showResult` brings the picture or the refusal into view, from under the open form. */
  constructor(
    private readonly session: Session,
    stage: Stage,
    showResult: () => void,
  ) {
    const subject = (): Subject | undefined => session.subject;
    const commit = (edit: Edit): void => void session.edit(edit);
    this.cells = new CellEditor(commit);
    const pick = (position: number | undefined, beside: Element): void => {
      const shown = subject();
      if (shown) this.cells.open(shown, beside, position);
    };
    this.edit = button("Edit", "pencil", () => pick(undefined, this.edit));
    this.inputs = new InputPanel(
      (input) => session.change({ ...input, case: undefined }).then(showResult),
      (random) => session.draw(random).then(showResult),
    );
    this.rules = new RuleOptions((patch) => this.changeRules(patch));
    const random = button("Random", "die", () => session.draw(this.inputs.reroll()));
    this.buttons = [this.opener, this.edit, random, this.undo, this.redo];
    this.undo.title = "Undo (Ctrl+Z)";
    this.redo.title = "Redo (Ctrl+Shift+Z)";
    this.panel = html("div", { class: "pl-editor" }, this.inputs.element, this.cells.element);
    setAttributes(this.opener, { "aria-controls": this.inputs.element.id });
    this.reveal(false);
    editByPointer(stage, { subject, pick, commit });
  }

  get typed(): Input | undefined {
    return this.inputs.typed;
  }

  /** Puts back what was written in the Input form and never loaded. */
  retype(input: Input): void {
    this.inputs.retype(input);
    this.reveal(true);
  }

  show(): void {
    const { state, scene } = this.session;
    this.cells.follow(this.session.subject);
    this.inputs.show(state, scene);
    setAttributes(this.undo, { "aria-disabled": String(!this.session.canGo("past")) });
    setAttributes(this.redo, { "aria-disabled": String(!this.session.canGo("future")) });
    setAttributes(this.edit, { "aria-disabled": String(!scene) });
    this.invitation.textContent =
      scene?.subject.puzzle === "chutes"
        ? "Drag to draw or move a chute"
        : "Click a cell to change it";
    this.rules.show(state, scene);
    // A refusal may ask for a rule, so without a picture the options join the form.
    const holder = scene ? this.rulesPlace : this.inputs.element;
    if (this.rules.element.parentNode !== holder) holder.append(this.rules.element);
    if (!scene) this.reveal(true);
  }

  /** A refusal of the form's text may ask for a rule, so that text is tried again under it. */
  private changeRules(patch: Partial<PlayerState>): void {
    const { session } = this;
    void session.change(session.scene ? patch : { ...this.typed, ...patch });
  }

  private reveal(open: boolean): void {
    this.inputs.element.hidden = !open;
    setAttributes(this.opener, { "aria-expanded": String(open) });
  }
}
