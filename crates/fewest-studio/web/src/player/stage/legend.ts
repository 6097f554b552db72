import type { Scene } from "../../generated";
import { html, svg } from "../elements";
import { jumpsToMultiples } from "../scene";
import { markOf } from "./diagram/picture";

function entry(name: string, ...marks: (SVGElement | "")[]): HTMLElement {
  const size = { width: 20, height: 16, "aria-hidden": "true", "data-small": true };
  return html("li", {}, svg("svg", size, ...marks), name);
}

const WITHOUT_FRONTIER = ["backward-dp", "brute-force"];
const SWATCH = { x: 1.5, y: 1.5, width: 17, height: 13, rx: 3 };

function swatchOf(state: string): SVGElement {
  return svg("g", { class: "pl-cells" }, svg("rect", { ...SWATCH, "data-state": state }));
}

export function cellEntry(name: string, state: string): HTMLElement {
  return entry(name, swatchOf(state));
}

/** The marks that this scene uses, drawn with the styles that the stage gives them. */
export function legendFor({ subject, method, steps }: Scene): HTMLElement[] {
  const entries = [
    cellEntry("Current", "current"),
    ...(WITHOUT_FRONTIER.includes(method) ? [] : [cellEntry("Frontier", "frontier")]),
    cellEntry("Visited", "visited"),
    steps.some(({ kind }) => kind === "pick" || kind === "put")
      ? cellEntry("Answer", "route")
      : entry("Route", svg("path", { class: "pl-route", d: "M2 8h15M12 3l5 5-5 5" })),
  ];
  if (subject.puzzle === "diagram") {
    for (const [role, name] of subject.roles) {
      const marks =
        role === "goal"
          ? [markOf(role, { ...SWATCH, x: 5, y: 14 })]
          : [swatchOf(role), markOf(role, SWATCH)];
      entries.push(entry(name, ...marks));
    }
  } else if (subject.puzzle === "chutes") {
    const cost = svg("text", { class: "pl-cost pl-centred", x: 11, y: 8, "font-size": 10 }, "2");
    const disc = svg("circle", { cx: 11, cy: 8, r: 7.5 });
    entries.push(entry("Cost", svg("g", { class: "pl-badge" }, disc, cost)));
  } else {
    const linked = jumpsToMultiples(subject) ? "Multiple" : "Same value";
    const band = subject.puzzle === "range-jumps" ? "In reach" : linked;
    entries.push(entry(band, svg("rect", { class: "pl-band", ...SWATCH })));
  }
  if (method === "greedy") {
    entries.push(entry("Window", svg("path", { class: "pl-window", d: "M2 5v7h16v-7" })));
    entries.push(entry("Farthest", svg("path", { class: "pl-farthest", d: "M2 13q8-16 16 0" })));
  }
  return entries;
}
