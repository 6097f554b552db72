import type { Subject } from "../../generated";
import { setAttributes } from "../elements";
import { bow, curvePath, headPath } from "../stage/geometry";
import type { Stage } from "../stage/stage";
import { dragged, type Edit, editOf } from "./edits";

interface Editing {
  subject(): Subject | undefined;
  pick(position: number, cell: Element): void;
  commit(edit: Edit): void;
}

function positionOf(target: EventTarget | null): number | undefined {
  const position = target instanceof SVGElement ? target.dataset.position : undefined;
  return position === undefined ? undefined : Number(position);
}

/** A click on a cell edits it; a drag across a board moves or draws a chute. */
export function editByPointer(stage: Stage, editing: Editing): void {
  const { viewport } = stage;
  let grabbed: number | undefined;

  const dragTo = ({ clientX, clientY }: PointerEvent) => {
    const subject = editing.subject();
    // A touch keeps its first target, so ask what lies under it now.
    const dropped = positionOf(document.elementFromPoint(clientX, clientY));
    if (subject?.puzzle !== "chutes" || grabbed === undefined) return undefined;
    if (!dropped || dropped === grabbed) return undefined;
    const from = grabbed;
    const chute = dragged(subject, from, dropped);
    const edit = editOf(subject, (now) => dragged(now, from, dropped)?.board ?? now);
    return chute && { ...chute, edit };
  };
  const sketch = (chute?: { foot: number; end: number }): void => {
    if (!stage.drawing) return;
    const { picture } = stage.drawing;
    const line = chute && bow(picture.anchor(chute.foot), picture.anchor(chute.end), 0);
    setAttributes(stage.drawing.sketch, { d: line && curvePath(line) + headPath(line, 11) });
  };
  const letGo = (): void => {
    grabbed = undefined;
    sketch();
  };

  viewport.classList.add("pl-editable");
  viewport.addEventListener("pointerdown", (event) => {
    grabbed = event.button === 0 ? positionOf(event.target) : undefined;
  });
  viewport.addEventListener("pointermove", (event) => sketch(dragTo(event)));
  viewport.addEventListener("pointerup", (event) => {
    const drag = dragTo(event);
    letGo();
    if (drag) editing.commit(drag.edit);
  });
  viewport.addEventListener("pointerleave", letGo);
  viewport.addEventListener("pointercancel", letGo);
  viewport.addEventListener("click", ({ target }) => {
    const position = positionOf(target);
    if (position !== undefined && target instanceof Element) editing.pick(position, target);
  });
}
