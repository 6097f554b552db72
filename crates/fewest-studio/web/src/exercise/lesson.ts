import type { Catalog, Exercise } from "../generated";
import { html } from "../player/elements";
import { fold, sentence } from "../shell/widgets";
import { prose } from "./prose";
import { listings, SLOW } from "./solutions";

/** Nothing for an exercise without a lesson. */
export function lessonPanel(
  { lesson, slow }: Exercise,
  { languages }: Catalog,
): HTMLElement | undefined {
  const sections = lesson.map(({ title, html: markup, questions }) =>
    html(
      "section",
      {},
      title && html("h2", {}, ...sentence(title)),
      prose(markup),
      ...questions.map((it) =>
        fold([html("span", {}, ...sentence(it.title))], () => [prose(it.html)]),
      ),
      ...(title === SLOW ? listings(slow, languages) : []),
    ),
  );
  return sections.length > 0 ? html("article", { class: "text" }, ...sections) : undefined;
}
