import type { Scene } from "../../generated";
import { html } from "../elements";
import { colourAs, type Group, groupsOf } from "../groups";
import type { Frame } from "../replay";
import { nameOf } from "../scene";
import { captioned, chip, chipList } from "./chips";
import { RouteList } from "./route";

const MOST_CHIPS = 14;

function chips(title: string, shown: HTMLElement[], total: number): HTMLElement {
  const rest = total - shown.length;
  const note = total === 0 ? "empty" : `${rest} more`;
  const tail = total === 0 || rest > 0 ? [html("li", { class: "pl-hint" }, note)] : [];
  return captioned(title, chipList(title, ...shown, ...tail));
}

function positions(title: string, state: string, all: string[]): HTMLElement {
  const shown = all.slice(0, MOST_CHIPS).map((it) => chip(it, state));
  return chips(title, shown, all.length);
}

function figures(entries: Record<string, string | number>): HTMLElement {
  const pairs = Object.entries(entries).map(([name, value]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, String(value))),
  );
  return html("dl", { class: "pl-figures" }, ...pairs);
}

function figuresOf(method: string, frame: Frame): Record<string, string | number> {
  const { rounds, visited, lowered, current, finished, window, farthest, calls } = frame;
  const cost = finished ? "–" : (frame.cost[current] ?? "∞");
  switch (method) {
    case "bfs":
      return { Level: rounds, Visited: visited, Waiting: frame.frontier.size };
    case "relaxation":
      return { "Sweeps done": rounds, Visits: visited, Lowered: lowered };
    case "greedy":
      return { Jumps: rounds, Window: window?.join("–") ?? "–", Farthest: farthest?.to ?? "–" };
    case "brute-force":
      return { Calls: visited, Depth: calls.length, "Times here": frame.visits[current] ?? 0 };
    default:
      return { "Cost here": cost, Visited: visited, Lowered: lowered };
  }
}

/** What the method holds in its variables: counts, its queue or calls, and its groups. */
export class Memory {
  private readonly variables = html("div", { class: "pl-variables" });
  private readonly route = new RouteList();
  readonly element = html("div", { class: "card pl-memory" }, this.variables, this.route.element);
  private method = "";
  private groups: Group[] = [];
  private name: (position: number) => string = String;
  /** A picture in levels shows the frontier itself, and may leave out much of it. */
  private isInLevels = false;

  load({ method, subject, steps }: Scene): void {
    this.method = method;
    this.name = (position) => nameOf(subject, position);
    this.isInLevels = subject.puzzle === "diagram" && subject.arrangement.kind === "levels";
    const dropsGroups = subject.puzzle === "value-jumps" && steps.some((it) => it.kind === "drop");
    this.groups = dropsGroups ? groupsOf(subject) : [];
    this.route.clear();
  }

  show(frame: Frame): void {
    this.route.show(frame, this.name);
    const searching = frame.route.length === 0;
    this.variables.hidden = this.isInLevels;
    this.element.hidden = this.isInLevels && searching;
    if (this.isInLevels) return;
    const parts = [figures(figuresOf(this.method, frame))];
    if (searching && this.method === "bfs") {
      const waiting = (level: number): string[] =>
        [...frame.frontier].filter((position) => frame.cost[position] === level).map(this.name);
      parts.push(
        positions("frontier: still to visit", "frontier", waiting(frame.rounds)),
        positions("next: the level being found", "frontier", waiting(frame.rounds + 1)),
      );
    } else if (searching && this.method === "brute-force") {
      const stack = [frame.start, ...frame.calls.map(({ to }) => to)].map(this.name);
      parts.push(positions("Calls, outermost first", "current", frame.finished ? [] : stack));
    }
    if (this.groups.length > 0) parts.push(this.groupChips(frame));
    this.variables.replaceChildren(...parts);
  }

  private groupChips({ dropped }: Frame): HTMLElement {
    const shown = this.groups.slice(0, MOST_CHIPS).map((group) => {
      const { value, members } = group;
      const label = html(dropped.has(value) ? "del" : "span", {}, String(value));
      const size = html("small", {}, `×${members.length}`);
      return colourAs(group, html("li", { class: "pl-chip" }, label, size));
    });
    return chips("Groups, struck out once dropped", shown, this.groups.length);
  }
}
