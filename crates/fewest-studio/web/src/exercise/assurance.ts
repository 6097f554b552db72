import { html } from "../player/elements";
import type { Exercise } from "../server/catalog";
import { status, watchStatus } from "../server/connection";
import { type Assurance, loadAssurance } from "../server/judge";
import { counted, messageOf, sentence } from "../shell/widgets";

const OFFLINE = "The figures appear once this tab is connected to the studio.";

/** The project's tests prove these of a built-in exercise. A teacher may never have asked. */
function claims({ isBuiltIn }: Exercise, figures: Assurance): string[] {
  const { cases, brute_force, brute_force_cases, mistakes } = figures;
  const compared = `${brute_force_cases.toLocaleString("en")} of them`;
  const wrong = counted(mistakes, "known-wrong solution");
  const [agreement, catches] = isBuiltIn
    ? [`On ${compared}, the answers agree with`, `They catch ${wrong}.`]
    : [
        `On ${compared}, \`fewest exercise verify\` compares the answers with`,
        `\`fewest exercise verify\` checks that they catch ${wrong}.`,
      ];
  return [
    `Submit runs ${counted(cases, "case")}, the same each time.`,
    ...(brute_force === null ? [] : [`${agreement} a brute force that ${brute_force}.`]),
    ...(mistakes === 0 ? [] : [catches]),
  ];
}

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
      const lines = claims(exercise, await loadAssurance(exercise.name, signal));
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
