import { html } from "../player/elements";
import { status, watchStatus } from "../server/connection";
import { downloadBackup } from "../storage/backup";
import { hasUnsavedWork, unreadableCount } from "../storage/journal";
import { shelf } from "../storage/shelf";
import { icon } from "./icons";
import { button, sentence } from "./widgets";

interface Notice {
  applies(): boolean;
  title: string;
  text: string;
  action?: HTMLElement;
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
    applies: hasUnsavedWork,
    title: "Your latest work is only in this tab.",
    text: "The browser’s storage is full or blocked. Export before you close the tab.",
    action: button("Export now", "download", downloadBackup),
  },
  {
    applies: () => unreadableCount() > 0,
    title: "Some saved work cannot be read.",
    text: "It is from a newer fewest, or damaged. It is left as it is, and exports leave it out.",
  },
];

/** Banners for whatever stands between the learner and their work. */
export function notices(): HTMLElement {
  const region = html("div", { class: "notices", role: "status" });
  const banners = NOTICES.map(({ applies, title, text, action }) => {
    const words = html("p", {}, html("strong", {}, title), " ", ...sentence(text));
    return {
      applies,
      element: html("div", { class: "notice" }, icon("alert"), words, action ?? ""),
    };
  });
  const update = (): void => {
    for (const { applies, element } of banners) {
      if (!applies()) element.remove();
      else if (element.parentNode === null) region.append(element);
    }
  };
  watchStatus(update);
  addEventListener("hashchange", update);
  shelf.watch(update);
  update();
  addEventListener("beforeunload", (event) => hasUnsavedWork() && event.preventDefault());
  return region;
}
