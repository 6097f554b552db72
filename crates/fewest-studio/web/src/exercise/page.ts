import type { PlayerHandle } from "../player";
import { html, setAttributes } from "../player/elements";
import type { Catalog, Exercise } from "../server/catalog";
import { connectedPlayer } from "../server/player";
import type { Page } from "../shell/router";
import { lessonPanel } from "./lesson";
import { problemPanel } from "./problem";
import { solutionsPanel } from "./solutions";
import { splitter } from "./splitter";
import { Workbench } from "./workbench";

/** On a wide screen the editor is always beside the others, and "code" shows the problem. */
const SECTIONS = [
  { name: "problem", title: "Problem" },
  { name: "watch", title: "Watch" },
  { name: "lesson", title: "Lesson" },
  { name: "solutions", title: "Solutions" },
  { name: "code", title: "Code" },
];

const CAVEATS: Record<string, string> = {
  "count-jumps": "The player shows the levels along which routes are counted, and one such route.",
};

export function exercisePage(catalog: Catalog, exercise: Exercise, signal: AbortSignal): Page {
  const addressOf = (section: string): string => `#/exercise/${exercise.name}/${section}`;

  const caption = html("p", { class: "watch-caption" });
  const watch = html("div", { class: "watch" });
  watch.append(html("h2", { class: "visually-hidden" }, "Watch the search"), caption);
  let player: PlayerHandle | undefined;
  const load = (input: string, about: string, autoplay: boolean): void => {
    const initial = { ...exercise.rules, input };
    caption.textContent = `${about} ${CAVEATS[exercise.name] ?? ""}`.trim();
    if (player) void player.load(initial, autoplay);
    else player = connectedPlayer(watch, { initial, lockPuzzle: true, autoplay }, signal);
  };
  const play = (input: string, about: string): void => {
    load(input, about, true);
    location.hash = addressOf("watch");
    show("watch");
    // With the focus here, Space and the arrow keys reach the player.
    watch.closest("main")?.focus({ preventScroll: true });
    watch.parentElement?.scrollTo(0, 0);
    scrollTo(0, 0);
  };

  const contents: Record<string, HTMLElement> = {
    problem: problemPanel(exercise, play),
    watch,
    lesson: lessonPanel(exercise, catalog),
    solutions: solutionsPanel(exercise, catalog),
  };
  const panels = Object.entries(contents).map(([name, content]) =>
    html("div", { class: "panel", "data-name": name, tabindex: 0 }, content),
  );
  const tabs = SECTIONS.map(({ name, title }) =>
    html("a", { href: addressOf(name), "data-name": name }, title),
  );
  const reading = html(
    "div",
    { class: "pane reading" },
    html(
      "div",
      { class: "pane-bar" },
      html("h1", {}, exercise.title),
      html("nav", { class: "tabs", "aria-label": "Exercise" }, ...tabs),
    ),
    ...panels,
  );
  const element = html("div", { class: "workspace" });
  const { handle, suit } = splitter(element);
  element.append(reading, handle, new Workbench(catalog, exercise, play, signal).element);

  function show(asked: string): void {
    const section = SECTIONS.some(({ name }) => name === asked) ? asked : "problem";
    const panel = section === "code" ? "problem" : section;
    element.dataset.section = section;
    suit(section === "watch" ? "watch" : "read");
    for (const it of panels) it.hidden = it.dataset.name !== panel;
    for (const it of tabs)
      setAttributes(it, { "aria-current": it.dataset.name === section && "page" });
    if (section === "watch" && !player)
      load(JSON.stringify(exercise.examples[0]?.input), "", false);
  }
  return { title: exercise.title, element, show };
}
