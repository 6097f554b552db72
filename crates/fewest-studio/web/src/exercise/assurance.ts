import type { Exercise } from "../generated";
import { html } from "../player/elements";
import { status, watchStatus } from "../server/connection";
import { job } from "../server/judge";
import { messageOf, sentence } from "../shell/widgets";

const OFFLINE = "The figures appear once this tab is connected to the studio.";

/** Counting means making every case, so it waits until the section is scrolled into view. */
export function assuranceSection(exercise: Exercise, signal: AbortSignal): HTMLElement {
  const body = html("div", { class: "prose" });
  const say = (text: string): void => body.replaceChildren(html("p", { class: "muted" }, text));
  let isInView = false;
  let isAsked = false;

  async function count(): Promise<void> {
    if (isAsked || !isInView) return;
    if (status() !== "ready") return say(OFFLINE);
    isAsked = true;
    say("Counting the cases…");
    try {
      const lines = await job("assurance", { exercise: exercise.name }, signal);
      body.replaceChildren(html("ul", {}, ...lines.map((it) => html("li", {}, ...sentence(it)))));
    } catch (error) {
      isAsked = false;
      say(status() === "ready" ? messageOf(error) : OFFLINE);
    }
  }

  const section = html(
    "section",
    { class: "assurance" },
    html("h2", {}, "How it is checked"),
    body,
  );
  const observer = new IntersectionObserver((entries) => {
    isInView = entries.at(-1)?.isIntersecting ?? false;
    void count();
  });
  observer.observe(section);
  signal.addEventListener("abort", () => observer.disconnect());
  watchStatus(count, signal);
  return section;
}
