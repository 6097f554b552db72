import type { Scene } from "../../generated";
import { checkbox, field, numberInput, setOptions } from "../controls";
import { html } from "../elements";
import type { PlayerState } from "../state";

const USUAL_DIE = 6;
const LINKS = [
  { name: "equal", title: "equal values" },
  { name: "multiple", title: "multiples" },
];

/** The rule options of the puzzle on screen, and the case to play where there are several. */
export class RuleOptions {
  readonly element: HTMLElement;
  private readonly die = numberInput(1, 2 ** 32 - 1);
  private readonly link = html("select", { class: "field" });
  private readonly case = numberInput(1, 1);
  private readonly caseCount = html("span");
  private readonly offBoard: HTMLInputElement;
  private readonly noSteps: HTMLInputElement;
  private readonly parts: Record<"chutes" | "values" | "cases", HTMLElement>;

  constructor(change: (patch: Partial<PlayerState>) => void) {
    const [offBoardLabel, offBoard] = checkbox("Start off the board");
    const [noStepsLabel, noSteps] = checkbox("No steps");
    noStepsLabel.title = "No steps to i - 1 or i + 1";
    this.offBoard = offBoard;
    this.noSteps = noSteps;
    const watch = (control: HTMLInputElement | HTMLSelectElement, patch: () => object): void =>
      control.addEventListener("change", () => control.reportValidity() && change(patch()));
    watch(this.die, () => ({ die: this.die.valueAsNumber }));
    watch(this.link, () => ({ link: this.link.value }));
    watch(this.case, () => ({ case: this.case.valueAsNumber }));
    watch(offBoard, () => ({ offBoard: offBoard.checked }));
    watch(noSteps, () => ({ noSteps: noSteps.checked }));
    this.parts = {
      chutes: html("div", { hidden: true }, field("Die", this.die), offBoardLabel),
      values: html("div", { hidden: true }, field("Jump to", this.link), noStepsLabel),
      cases: html("div", { hidden: true }, field("Case", this.case), this.caseCount),
    };
    this.element = html("div", { class: "pl-rules" }, ...Object.values(this.parts));
  }

  show(state: PlayerState, scene: Scene | undefined): void {
    const cases = scene?.cases ?? 1;
    this.parts.chutes.hidden = state.puzzle !== "chutes";
    this.parts.values.hidden = state.puzzle !== "value-jumps";
    this.parts.cases.hidden = cases === 1;
    this.die.value = String(state.die ?? USUAL_DIE);
    this.offBoard.checked = state.offBoard ?? false;
    this.noSteps.checked = state.noSteps ?? false;
    setOptions(this.link, LINKS, state.link ?? "equal");
    this.case.max = String(cases);
    this.case.value = String(state.case ?? 1);
    this.caseCount.textContent = `of ${cases}`;
  }
}
