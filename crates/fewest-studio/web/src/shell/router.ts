import { exercisePage } from "../exercise/page";
import type { Catalog } from "../generated";
import { homePage } from "../pages/home";
import { messagePage } from "../pages/message";
import { playgroundPage } from "../pages/playground";
import { progressPage } from "../pages/progress";
import { nameIn } from "./address";

export interface Page {
  title: string;
  element: HTMLElement;
  /** Called once the page is in the document, and again when only its section changes. */
  show?(section: string): void;
}

function pageAt(catalog: Catalog, place: string, name: string, signal: AbortSignal): Page {
  if (place === "") return homePage(catalog, signal);
  if (place === "play") return playgroundPage(name, signal);
  if (place === "progress") return progressPage(catalog, signal);
  const exercise = catalog.exercises.find((it) => place === "exercise" && it.name === nameIn(name));
  if (exercise) return exercisePage(catalog, exercise, signal);
  return messagePage("No route leads here", "The studio has no page at this address.");
}

/**
 * Keeps `main` showing the page that the address names, as `#/place/name/section`. The function
 * that it returns makes the page again, from a later catalog.
 */
export function route(main: HTMLElement, first: Catalog): (later: Catalog) => void {
  let catalog = first;
  let open: { key: string; page: Page; life: AbortController } | undefined;
  const navigate = (): void => {
    const [, place = "", name = "", section = ""] = location.hash.split("/");
    const key = `${place}/${name}`;
    // The playground rewrites its own address, so its key says nothing of what it now shows.
    if (open?.key !== key || place === "play") {
      open?.life.abort();
      const life = new AbortController();
      const page = pageAt(catalog, place, name, life.signal);
      main.replaceChildren(page.element);
      document.title = `${page.title} · fewest studio`;
      if (open) {
        main.focus({ preventScroll: true });
        scrollTo(0, 0);
      }
      open = { key, page, life };
    }
    open.page.show?.(section);
  };
  addEventListener("hashchange", navigate);
  navigate();
  return (later) => {
    catalog = later;
    // The playground shows no work, and may be playing.
    if (!open || open.key.startsWith("play/")) return;
    open.key = "";
    navigate();
  };
}
