import type { Catalog, Exercise } from "../generated";
import { html, setAttributes } from "../player/elements";
import { exerciseAddress } from "../shell/address";
import type { Page } from "../shell/router";
import { capitalised } from "../shell/widgets";
import { ownFolder } from "../storage/binding";
import type { Play } from "./context";
import { lessonPanel } from "./lesson";
import { modelSteps } from "./model-steps";
import { problemPanel } from "./problem";
import { solutionsPanel } from "./solutions";
import { splitter } from "./splitter";
import { Watch } from "./watch";
import { Workbench } from "./workbench";

/** On a wide screen the editor is always beside the others, and "code" shows the problem. */
const SECTIONS = ["problem", "watch", "step", "lesson", "solutions", "code"];

/** An editor would show the starter here, and one key would put that before the real draft. */
function closedWorkbench(): HTMLElement {
  const words = "The editor appears here, with your draft, once this tab can open your work.";
  const attributes = { class: "card pane workbench", "aria-label": "Editor" };
  return html("section", attributes, html("p", { class: "muted editor-absent" }, words));
}

export function exercisePage(catalog: Catalog, exercise: Exercise, signal: AbortSignal): Page {
  const addressOf = (section: string): string => exerciseAddress(exercise.name, section);

  const watch = exercise.rules || exercise.isAnimated ? new Watch(exercise, signal) : undefined;
  const play: Play | undefined =
    watch &&
    ((input, caption) => {
      watch.play(input, caption);
      open("watch");
    });
  const model = watch ? undefined : modelSteps(catalog, exercise, signal);
  const workbench =
    ownFolder() &&
    new Workbench(catalog, exercise, { play, showSteps: () => open("step") }, signal);

  const contents: Record<string, HTMLElement | undefined> = {
    problem: problemPanel(catalog, exercise, play, signal),
    watch: (watch ?? model)?.element,
    step: workbench?.steps.element,
    lesson: lessonPanel(exercise, catalog),
    solutions: solutionsPanel(exercise, catalog),
  };
  const panels = Object.entries(contents).flatMap(([name, content]) =>
    content ? [html("div", { class: "panel", "data-name": name, tabindex: 0 }, content)] : [],
  );
  const sections = SECTIONS.filter((name) => name === "code" || contents[name]);
  const tabs = sections.map((name) =>
    html("a", { href: addressOf(name), "data-name": name }, capitalised(name)),
  );
  const reading = html(
    "div",
    { class: "card pane reading" },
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
  element.append(reading, handle, workbench?.element ?? closedWorkbench());

  function open(section: string): void {
    location.hash = addressOf(section);
    show(section);
    // With the focus here, Space and the arrow keys reach the player.
    element.closest("main")?.focus({ preventScroll: true });
    contents[section]?.parentElement?.scrollTo(0, 0);
    scrollTo(0, 0);
  }

  function show(asked: string): void {
    const section = sections.includes(asked) ? asked : "problem";
    const panel = section === "code" ? "problem" : section;
    element.dataset.section = section;
    suit(section === "watch" ? "watch" : "read");
    for (const it of panels) it.hidden = it.dataset.name !== panel;
    for (const it of tabs)
      setAttributes(it, { "aria-current": it.dataset.name === section && "page" });
    if (section === "watch") watch?.open();
    else model?.stepper.pause();
    workbench?.steps.setOpen(section === "step");
  }
  return { title: exercise.title, element, show };
}
