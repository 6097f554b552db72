/** The parts that share the first screen, from the top. */
export interface Layout {
  toolbar: HTMLElement;
  theatre: HTMLElement;
  viewport: HTMLElement;
  key: HTMLElement;
  narration: HTMLElement;
}

/** The gap under the toolbar, and as much again under the controls. */
const GAPS = 26;

function ancestorsOf({ parentElement: parent }: Element): Element[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/**
 * Sets `--taken`: the height of the first screen that the drawing must leave to the page above it
 * and the controls below. The Input form and a refusal come and go, and do not count.
 */
export function measureScreen(layout: Layout): void {
  const { toolbar, theatre, viewport, narration, key } = layout;
  if (theatre.offsetHeight === 0) return;
  const height = (element: Element): number => element.getBoundingClientRect().height;
  const scrolled = ancestorsOf(toolbar).reduce((sum, { scrollTop }) => sum + scrollTop, 0);
  const above = toolbar.getBoundingClientRect().bottom + scrolled;
  // One long sentence is no reason to redraw.
  const overrun = height(narration) - Number.parseFloat(getComputedStyle(narration).minHeight);
  const afterControls = key.offsetTop > narration.offsetTop ? height(key) : 0;
  const bars = height(theatre) - height(viewport) - overrun - afterControls;
  theatre.style.setProperty("--taken", `${Math.round(above + bars + GAPS)}px`);
}

/** Calls `refit` whenever the window, or anything that holds `element`, changes size. */
export function watchScreen(element: Element, refit: () => void, signal: AbortSignal): void {
  // Refitting changes sizes too, which must not happen inside the observer's call.
  const soon = () => requestAnimationFrame(refit);
  const observer = new ResizeObserver(soon);
  for (const holder of [element, ...ancestorsOf(element)]) observer.observe(holder);
  addEventListener("resize", soon, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}
