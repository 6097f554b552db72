import { html } from "../player/elements";
import type { Catalog, Exercise } from "../server/catalog";
import { fold, prose } from "../shell/widgets";
import { listings } from "./solutions";

/** The section of a lesson under which the slow solutions are listed. */
const SLOW = "The slow version";

export function lessonPanel({ lesson, slow }: Exercise, { languages }: Catalog): HTMLElement {
  const sections = lesson.sections.map(({ title, html: markup, questions }) =>
    html(
      "section",
      {},
      html("h2", {}, title),
      prose(markup),
      ...questions.map((question) => fold([question.title], () => [prose(question.html)])),
      ...(title === SLOW ? listings(slow, languages) : []),
    ),
  );
  return html("article", { class: "text" }, ...sections);
}
