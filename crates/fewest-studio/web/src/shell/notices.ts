import { html, setText } from "../player/elements";
import { status } from "../server/connection";
import { hasWorkOnlyInTab, unreadableInCache } from "../storage/cache";
import { downloadExport } from "../storage/export";
import { folderState } from "../storage/folder";
import { saveState, watchSaving } from "../storage/save-state";
import { icon } from "./icons";
import { button, sentence } from "./widgets";

interface Notice {
  applies(): boolean;
  title: string;
  text: string;
  /** The particulars, after the text. */
  detail?(): string;
  action?: HTMLElement;
}

const MOST_NAMED = 3;

function unreadable(): string[] {
  return [...folderState().unreadable, ...unreadableInCache()];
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
    applies: () => folderState().failure !== undefined,
    title: "Your work is not reaching its folder.",
    text: "The studio keeps trying. Mend the cause, or start it with `--data` and another folder:",
    detail: () => `${folderState().failure}.`,
  },
  {
    applies: () => saveState() === "tab-only",
    title: "Your latest work is only in this tab.",
    text: "The browser’s storage is full or blocked. Export before you close the tab.",
    action: button("Export now", "download", downloadExport),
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
    const words = html(
      "p",
      {},
      html("strong", {}, title),
      " ",
      ...sentence(text),
      " ",
      particulars,
    );
    return {
      applies,
      describe: () => setText(particulars, detail?.() ?? ""),
      element: html("div", { class: "notice" }, icon("alert"), words, action ?? ""),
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
