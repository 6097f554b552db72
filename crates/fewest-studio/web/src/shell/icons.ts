import { svg } from "../player/elements";

const CIRCLE = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18";

const PATHS = {
  alert: "M12 4 2.5 20h19zM12 10v4.5M12 17.2v.1",
  arrow: "M5 12h14M13 6l6 6-6 6",
  back: "M15 6l-7 6 7 6",
  bulb: "M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8.5z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  clock: `${CIRCLE}M12 7v5l3.5 2`,
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  cross: "M6 6l12 12M18 6 6 18",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  first: "M6 6v12M18 6l-7 6 7 6",
  forward: "M9 6l7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  levelBack: "M11 6l-6 6 6 6M19 6l-6 6 6 6",
  levelForward: "M13 6l6 6-6 6M5 6l6 6-6 6",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5",
  outside: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  paste: "M9 4h6v3H9zM9 5.5H6V20h12V5.5h-3M9 12h6M9 16h4",
  pause: "M8 5.5v13M16 5.5v13",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19z",
  play: "M7 4.5v15l12-7.5z",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  reset: "M4 5v5h5M4.5 10A8 8 0 1 1 5 16",
  send: "M12 19V5M6 11l6-6 6 6",
  steps: "M4 6h3l4 3-4 3H4zM14 6h6M14 12h6M8 18h12",
  stop: "M6 6h12v12H6z",
  sun:
    "M12 8a4 4 0 1 0 0 8a4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2" +
    "M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5",
  target: `${CIRCLE}M12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5`,
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
} as const;

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
