import { html, setText } from "../player/elements";
import { Refusal, status } from "../server/connection";
import { ownFolder } from "../storage/binding";
import { downloadExport } from "../storage/export";
import { failure, saveState, unreadableInFolder } from "../storage/folder";
import { watchSaving } from "../storage/journal";
import { foreignWork, hasWorkOnlyInTab, unreadableInBrowser } from "../storage/outbox";
import { icon } from "./icons";
import { button, messageOf, sentence } from "./widgets";

interface Notice {
  applies(): boolean;
  title: string;
  text: string;
  /** The particulars, after the text. */
  detail?(): string;
  action?: HTMLElement;
}

const MOST_NAMED = 3;
const CONFLICT = 409;

function servesAnotherFolder(): boolean {
  return failure instanceof Refusal && failure.status === CONFLICT;
}

function unreadable(): string[] {
  return [...unreadableInFolder, ...unreadableInBrowser];
}

function nameUnreadable(): string {
  const named = [...new Set(unreadable())];
  const rest = named.splice(MOST_NAMED).length;
  return [...named, ...(rest > 0 ? [`There are ${rest} more`] : [])]
    .map((it) => `${it}.`)
    .join(" ");
}

const NOTICES: Notice[] = [
  {
    applies: () => status() === "stopped",
    title: "The studio has stopped.",
    text: "You can go on reading and writing. To run anything, start `fewest studio` again.",
  },
  {
    // The playground runs nothing that needs it.
    applies: () => status() === "locked" && !location.hash.startsWith("#/play"),
    title: "This tab needs the studio’s current token.",
    text:
      "It changes at each start. Open the address that `fewest studio` printed, in this tab or " +
      "another. Your drafts are kept.",
  },
  {
    applies: () => failure !== undefined && !servesAnotherFolder(),
    title: "Your data folder cannot be used.",
    text: "The studio keeps trying. Mend the cause, or start it with `--data` and another folder:",
    detail: () => `${messageOf(failure)}.`,
  },
  {
    applies: servesAnotherFolder,
    title: "The studio now serves another data folder.",
    text: "Reload to open that one. What is in this tab waits for its own:",
    detail: () => `${ownFolder()?.path}.`,
  },
  {
    applies: () => saveState() === "tab-only",
    title: "Your latest work is only in this tab.",
    text: "The browser’s storage is full or blocked. Export before you close or reload the tab.",
    action: button("Export what this tab has", "download", () => downloadExport("partial")),
  },
  {
    applies: () => foreignWork.some(({ folder }) => !folder) && location.hash !== "#/progress",
    title: "This browser holds work from an earlier release.",
    text: "It may be someone else’s, so it is not in this data folder until you add it.",
    action: html("a", { class: "button", href: "#/progress" }, "Go to it"),
  },
  {
    applies: () => unreadable().length > 0,
    title: "Some saved work cannot be read.",
    text: "It is left as it is, and exports leave it out.",
    detail: nameUnreadable,
  },
];

/** Banners for whatever stands between the learner and their work. */
export function notices(): HTMLElement {
  const region = html("div", { class: "notices", role: "status" });
  const banners = NOTICES.map(({ applies, title, text, detail, action }) => {
    const particulars = html("span", { class: "notice-detail" });
    const words = [html("strong", {}, title), " ", ...sentence(text), " ", particulars];
    return {
      applies,
      describe: () => setText(particulars, detail?.() ?? ""),
      element: html(
        "div",
        { class: "notice" },
        icon("alert"),
        html("p", {}, ...words),
        action ?? "",
      ),
    };
  });
  const update = (): void => {
    for (const { applies, describe, element } of banners) {
      describe();
      if (!applies()) element.remove();
      else if (element.parentNode === null) region.append(element);
    }
  };
  watchSaving(update);
  addEventListener("hashchange", update);
  addEventListener("beforeunload", (event) => hasWorkOnlyInTab() && event.preventDefault());
  return region;
}
