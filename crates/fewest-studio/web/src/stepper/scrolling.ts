/** Scrolls `box` alone, where `scrollIntoView` would move the page too. It must be positioned. */
export function keepInView(box: HTMLElement, child: HTMLElement): void {
  const { offsetTop: top, offsetHeight: height } = child;
  const margin = Math.max(0, Math.min(40, (box.clientHeight - height) / 2));
  const least = top + height + margin - box.clientHeight;
  box.scrollTop = Math.min(top - margin, Math.max(box.scrollTop, least));
}
