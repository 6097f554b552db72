// The small pictures on the exercise cards.

import { svg } from "../player/elements";

const CELL = 30;
const PITCH = 36;
const WIDTH = 320;

interface Sketch {
  values: (number | string)[];
  routes: number[][];
}

const ARRAYS: Record<string, Sketch> = {
  "can-finish": { values: [2, 0, 3, 1, 0, 2, 0, 1], routes: [[0, 2, 5, 7]] },
  "find-zero": { values: [5, 3, 0, 4, 2, 1, 6, 2], routes: [[0, 5, 4, 2]] },
  "binary-hops": { values: [0, 1, 0, 1, 1, 0, 1, 0], routes: [[0, 2, 5, 7]] },
  "way-home": { values: [0, 1, 2, 3, 4, 5, 6, 7], routes: [[0, 4, 3, 7]] },
  "string-swaps": {
    values: [..."shortest"],
    routes: [
      [0, 3, 5],
      [2, 6],
    ],
  },
  "value-jumps": { values: [4, 1, 9, 7, 4, 2, 5, 7], routes: [[0, 4, 3, 7]] },
  "range-jumps": { values: [2, 3, 1, 1, 3, 0, 1, 4], routes: [[0, 1, 4, 7]] },
  "multiple-jumps": { values: [3, 7, 5, 9, 4, 7, 5, 8], routes: [[0, 3, 4, 7]] },
  "equal-jumps": { values: [6, 2, 8, 1, 3, 2, 9, 6], routes: [[0, 7]] },
  "count-jumps": {
    values: [1, 2, 5, 8, 9, 1, 2, 3],
    routes: [
      [0, 1, 6, 7],
      [0, 5, 6, 7],
    ],
  },
};

function cell(x: number, y: number, label: number | string, onRoute: boolean): SVGElement {
  return svg(
    "g",
    { class: onRoute ? "art-cell on-route" : "art-cell", transform: `translate(${x} ${y})` },
    svg("rect", { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL, rx: 7 }),
    svg("text", { y: 4.5 }, String(label)),
  );
}

/** A curve between two points at height `y`, bowed by `lift`, that ends in a dot. */
function hop(from: number, to: number, y: number, lift: number): SVGElement[] {
  const d = `M${from} ${y}C${from} ${y - lift} ${to} ${y - lift} ${to} ${y}`;
  return [
    svg("path", { class: "art-hop", d }),
    svg("circle", { class: "art-dot", cx: to, cy: y, r: 3 }),
  ];
}

function array({ values, routes }: Sketch): SVGElement[] {
  const x = (index: number): number => WIDTH / 2 + (index - (values.length - 1) / 2) * PITCH;
  const y = routes.length > 1 ? 66 : 80;
  const hops = routes.flatMap((route, nth) =>
    route.slice(1).flatMap((to, move) => {
      const from = route[move] ?? 0;
      const side = nth > 0 || to < from ? -1 : 1;
      const lift = Math.min(14 + 8 * Math.abs(to - from), routes.length > 1 ? 46 : 58);
      return hop(x(from), x(to), y - side * (CELL / 2 + 3), side * lift);
    }),
  );
  const visited = routes.flat();
  return [
    ...values.map((value, index) => cell(x(index), y, value, visited.includes(index))),
    ...hops,
  ];
}

function board(): SVGElement[] {
  const columns = 7;
  const place = (tile: number): [number, number] => {
    const row = Math.floor((tile - 1) / columns);
    const along = (tile - 1) % columns;
    const column = row % 2 === 0 ? along : columns - 1 - along;
    return [WIDTH / 2 + (column - 3) * PITCH, 102 - row * PITCH];
  };
  const chute = (from: number, to: number): SVGElement => {
    const [[x1, y1], [x2, y2]] = [place(from), place(to)];
    const inset = Math.sign(y2 - y1) * 11;
    // Between two columns, so that it crosses no number.
    const gutter = (x1 + x2) / 2;
    const middle = (y1 + y2) / 2;
    const d = `M${x1} ${y1 + inset}C${x1} ${y1 + 2 * inset} ${gutter} ${y1 + inset} ${gutter} ${middle}S${x2} ${y2 - 2 * inset} ${x2} ${y2 - inset}`;
    return svg("path", { class: to > from ? "art-chute up" : "art-chute down", d });
  };
  const tiles = Array.from({ length: 3 * columns }, (_, index) => index + 1);
  return [
    ...tiles.map((tile) => cell(...place(tile), tile, [1, 3, 18, 21].includes(tile))),
    chute(3, 18),
    chute(20, 7),
  ];
}

/** Four wheels, of which two have been turned from 0. */
function lock(): SVGElement[] {
  return [0, 2, 0, 9].flatMap((digit, wheel) =>
    [-1, 0, 1].map((turn) =>
      cell(
        WIDTH / 2 + (wheel - 1.5) * PITCH,
        66 + turn * PITCH,
        (digit + turn + 10) % 10,
        turn === 0,
      ),
    ),
  );
}

/** The cells that one flip of the middle clears. */
function flips(): SVGElement[] {
  return [-1, 0, 1].flatMap((row) =>
    [-1, 0, 1].map((column) => {
      const isLit = row * column === 0;
      return cell(WIDTH / 2 + column * PITCH, 66 + row * PITCH, Number(isLit), isLit);
    }),
  );
}

/** People at their distances from one of them, with those two away lit. */
function rings(): SVGElement[] {
  const place = (distance: number, row: number): [number, number] => [
    WIDTH / 2 + (distance - 1.5) * 2 * PITCH,
    66 + row * PITCH,
  ];
  // Each has a distance, a row, and the row of a friend who is one nearer.
  const people = [
    [1, -0.5, 0],
    [1, 0.5, 0],
    [2, -1, -0.5],
    [2, 0, -0.5],
    [2, 1, 0.5],
    [3, 0, 0],
  ] as const;
  return [
    cell(...place(0, 0), 0, false),
    ...people.flatMap(([distance, row, friend]) => {
      const [[x1, y1], [x2, y2]] = [place(distance - 1, friend), place(distance, row)];
      const d = `M${x1 + CELL / 2} ${y1}L${x2 - CELL / 2} ${y2}`;
      return [svg("path", { class: "art-hop", d }), cell(x2, y2, distance, distance === 2)];
    }),
  ];
}

const DRAWINGS = new Map<string, () => SVGElement[]>([
  ["chutes", board],
  ["friends-videos", rings],
  ["open-lock", lock],
  ["flip-grid", flips],
  ...Object.entries(ARRAYS).map(([name, sketch]) => [name, () => array(sketch)] as const),
]);

/** Decoration only; an exercise without a drawing gets none. */
export function art(exercise: string): SVGElement | "" {
  const draw = DRAWINGS.get(exercise);
  if (!draw) return "";
  return svg(
    "svg",
    { class: "art", viewBox: `0 0 ${WIDTH} 132`, "aria-hidden": "true" },
    ...draw(),
  );
}
