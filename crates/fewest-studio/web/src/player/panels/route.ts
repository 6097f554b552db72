import type { Move } from "../../generated";
import type { Frame } from "../replay";
import { landing } from "../scene";
import { captioned, chip, chipList } from "./chips";

type Namer = (position: number) => string;

function stopOf(move: Move, name: Namer): string {
  return landing(move) === move.to ? name(move.to) : `${landing(move)}⇒${move.to}`;
}

/** Every stop of the route so far. A long one scrolls to its latest. */
export class RouteList {
  private readonly list = chipList("Route");
  readonly element = captioned("Route", this.list);

  constructor() {
    this.list.classList.add("pl-stops");
    this.list.tabIndex = 0;
  }

  clear(): void {
    this.list.replaceChildren();
  }

  show({ start, route }: Frame, name: Namer): void {
    const { list } = this;
    this.element.hidden = route.length === 0;
    if (route.length === 0 || list.childElementCount === route.length + 1) return;
    while (list.childElementCount > route.length + 1) list.lastElementChild?.remove();
    const missing = [name(start), ...route.map((move) => stopOf(move, name))].slice(
      list.childElementCount,
    );
    list.append(...missing.map((stop) => chip(stop, "route")));
    list.scrollTop = list.scrollHeight;
  }
}
