import type { Subject } from "../../generated";
import { button } from "../../shell/widgets";
import { field, form, numberInput, row, submitButton } from "../controls";
import { html, setAttributes } from "../elements";
import {
  type Edit,
  editOf,
  endOfChute,
  sameShape,
  spliced,
  withChute,
  withoutChute,
} from "./edits";

const LIMITS = { "value-jumps": [-(2 ** 31), 2 ** 31 - 1], "range-jumps": [0, 2 ** 32 - 1] };

/** A small form for one cell or chute: what a click opens, and the keyboard's way to drag. */
export class CellEditor {
  readonly element = html("div", { class: "pl-popover card", popover: "auto", role: "dialog" });

  private openOn: Subject | undefined;

  constructor(private readonly commit: (edit: Edit) => void) {}

  /** Closes the form once its numbers no longer name the same positions. */
  follow(subject: Subject | undefined): void {
    if (this.openOn && !(subject && sameShape(this.openOn, subject))) this.close();
  }

  /** With no position, the form asks for one first. */
  open(subject: Subject, beside: Element, position?: number): void {
    this.openOn = subject;
    const isBoard = subject.puzzle === "chutes";
    const place = isBoard
      ? numberInput(subject.start + 1, subject.tiles - 1)
      : numberInput(0, subject.values.length - 1);
    const [least = 0, most = 0] = isBoard ? [1, subject.tiles] : LIMITS[subject.puzzle];
    const value = numberInput(least, most);
    const fill = (): void => {
      const at = place.valueAsNumber;
      value.value = String((isBoard ? endOfChute(subject, at) : subject.values[at]) ?? "");
    };
    place.value = String(position ?? place.min);
    place.addEventListener("input", fill);
    fill();

    const valueName = { chutes: "Leads to", "value-jumps": "Value", "range-jumps": "Reach" };
    const set = (): void => {
      const [at, to] = [place.valueAsNumber, value.valueAsNumber];
      if (isBoard) this.finish(editOf(subject, (now) => withChute(now, at, to)));
      else this.finish(editOf(subject, (now) => spliced(now, at, 1, to)));
    };
    const fields = [
      field(isBoard ? "Tile" : "Index", place),
      field(valueName[subject.puzzle], value),
    ];
    const buttons = row(submitButton("Set"), ...this.extras(subject, place, value));
    setAttributes(this.element, { "aria-label": isBoard ? "Edit a chute" : "Edit a cell" });
    this.element.replaceChildren(form("", set, ...fields, buttons));
    this.element.showPopover();
    this.placeBeside(beside);
    const first = position === undefined ? place : value;
    first.focus();
    first.select();
  }

  private extras(subject: Subject, place: HTMLInputElement, value: HTMLInputElement): Element[] {
    const action = (label: string, needs: HTMLInputElement[], edit: (at: number) => Edit) =>
      button(label, undefined, () => {
        if (needs.every((input) => input.reportValidity())) this.finish(edit(place.valueAsNumber));
      });
    if (subject.puzzle === "chutes") {
      return [
        action("Remove chute", [place], (at) => editOf(subject, (now) => withoutChute(now, at))),
      ];
    }
    const insert = action("Insert after", [place, value], (at) => {
      const added = value.valueAsNumber;
      return editOf(subject, (now) => spliced(now, at + 1, 0, added));
    });
    const remove = action("Delete", [place], (at) => editOf(subject, (now) => spliced(now, at, 1)));
    return subject.values.length > 1 ? [insert, remove] : [insert];
  }

  private finish(edit: Edit): void {
    this.close();
    this.commit(edit);
  }

  private close(): void {
    this.openOn = undefined;
    this.element.togglePopover(false);
  }

  private placeBeside(target: Element): void {
    const { left, width, top, bottom } = target.getBoundingClientRect();
    const { offsetWidth, offsetHeight, style } = this.element;
    const gap = 8;
    const rightmost = document.documentElement.clientWidth - offsetWidth - gap;
    const fitsBelow = bottom + offsetHeight + 2 * gap < innerHeight;
    const x = Math.max(gap, Math.min(left + (width - offsetWidth) / 2, rightmost));
    const y = fitsBelow ? bottom + gap : Math.max(gap, top - offsetHeight - gap);
    style.left = `${x + scrollX}px`;
    style.top = `${y + scrollY}px`;
  }
}
