import { jumpsToMultiples, type Numbers } from "./scene";

export interface Group {
  value: number;
  members: number[];
  /** In degrees. */
  hue: number;
}

/** Turning by this much each time keeps neighbouring groups far apart in colour. */
const GOLDEN_ANGLE = 137.5;

/** The values that a jump could land on, in order of first appearance. */
export function groupsOf(numbers: Numbers): Group[] {
  const indices = Map.groupBy(numbers.values.keys(), (index) => numbers.values[index] ?? 0);
  return [...indices]
    .filter(([, members]) => jumpsToMultiples(numbers) || members.length > 1)
    .map(([value, members], order) => ({ value, members, hue: 25 + order * GOLDEN_ANGLE }));
}

/** Whether a jump leads from the one value to the other. */
export function joins(numbers: Numbers, from: number, to: number): boolean {
  return from === to || (jumpsToMultiples(numbers) && to % from === 0);
}

export function colourAs<Mark extends HTMLElement | SVGElement>(group: Group, mark: Mark): Mark {
  mark.dataset.group = String(group.value);
  mark.style.setProperty("--hue-angle", String(group.hue));
  return mark;
}
