export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** A cubic Bézier curve. */
export type Curve = [from: Point, leave: Point, arrive: Point, to: Point];

/** A digit's width, as a share of the font size. */
export const DIGIT = 0.68;

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The point `along` pixels from `from` towards `to`, and then `aside` pixels to the left. */
export function offset(from: Point, to: Point, along: number, aside = 0): Point {
  const length = distance(from, to) || 1;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: from.x + dx * along + dy * aside, y: from.y + dy * along - dx * aside };
}

export function bow(from: Point, to: Point, bulge: number): Curve {
  const third = distance(from, to) / 3;
  return [from, offset(from, to, third, bulge), offset(from, to, 2 * third, bulge), to];
}

/**
 * A jump along a row, within `headroom`. Longer jumps fly higher, up to the `longest`, and jumps
 * back lower unless they are to match, so that no arc hides another.
 */
export function arc(
  from: Point,
  to: Point,
  headroom: number,
  longest: number,
  lowerBack = true,
): Curve {
  const span = to.x - from.x;
  const share = Math.min(1, Math.abs(span) / longest) ** 0.7;
  // A cubic rises three quarters of the way to its control points.
  const lift = (14 + (headroom * 1.3 - 14) * share) * (span < 0 && lowerBack ? 0.68 : 1);
  const lean = span * 0.18;
  const end = { x: to.x, y: to.y - 1 };
  return [from, { x: from.x + lean, y: from.y - lift }, { x: to.x - lean, y: to.y - lift }, end];
}

/** From the foot of a cell to the top of one in a lower row, or the other way. */
export function descent(foot: Point, top: Point, bend: number, isUpward: boolean): Curve {
  const [leave, arrive] = [
    { x: foot.x, y: foot.y + bend },
    { x: top.x, y: top.y - bend },
  ];
  return isUpward ? [top, arrive, leave, foot] : [foot, leave, arrive, { ...top, y: top.y - 1 }];
}

export function pointOn([a, b, c, d]: Curve, t: number): Point {
  const u = 1 - t;
  const mix = (axis: keyof Point): number =>
    u ** 3 * a[axis] + 3 * u * u * t * b[axis] + 3 * u * t * t * c[axis] + t ** 3 * d[axis];
  return { x: mix("x"), y: mix("y") };
}

function pair({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

export function linePath(...points: Point[]): string {
  return `M${points.map(pair).join("L")}`;
}

export function curvePath([from, ...rest]: Curve): string {
  return `M${pair(from)}C${rest.map(pair).join(" ")}`;
}

/** An open arrowhead at the end of a curve. */
export function headPath([, , arrive, to]: Curve, size: number): string {
  return linePath(offset(to, arrive, size, size * 0.6), to, offset(to, arrive, size, -size * 0.6));
}
