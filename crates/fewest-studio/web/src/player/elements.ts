// Strings given here only ever become text nodes or attribute values, never markup.

/** A function listens, as in `{ click }`, and a name such as `--share` is a property for the styles. */
type Attributes = Record<string, string | number | boolean | undefined | (() => unknown)>;
type Child = Node | string;

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (typeof value === "function") element.addEventListener(name, value);
    else if (name.startsWith("--")) (element as HTMLElement).style.setProperty(name, text);
    else if (value === undefined || value === false) element.removeAttribute(name);
    // Writing an equal value would still make the browser restyle the element.
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

let lastId = 0;

export function uniqueId(): string {
  lastId += 1;
  return `player-${lastId}`;
}
