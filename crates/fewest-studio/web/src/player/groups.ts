export interface Group {
  value: number;
  members: number[];
  /** In degrees. */
  hue: number;
}

/** Turning by this much each time keeps neighbouring groups far apart in colour. */
const GOLDEN_ANGLE = 137.5;

/** The values that occur more than once, in order of first appearance. */
export function groupsOf(values: number[]): Group[] {
  const indices = new Map<number, number[]>();
  for (const [index, value] of values.entries()) {
    const members = indices.get(value) ?? [];
    members.push(index);
    indices.set(value, members);
  }
  return [...indices]
    .filter(([, members]) => members.length > 1)
    .map(([value, members], order) => ({ value, members, hue: 25 + order * GOLDEN_ANGLE }));
}

export function colourAs<Mark extends HTMLElement | SVGElement>(group: Group, mark: Mark): Mark {
  mark.dataset.group = String(group.value);
  mark.style.setProperty("--hue-angle", String(group.hue));
  return mark;
}
