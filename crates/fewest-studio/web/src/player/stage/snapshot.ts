// A frame as an SVG file. Slide programs know little CSS, so each style becomes a plain attribute.

import { html, setAttributes, svg } from "../elements";
import type { Drawing } from "./drawing";

/** The inherited properties that the drawing uses, and what each is when nothing sets it. */
const INITIAL: Styles = {
  fill: "#000000",
  "fill-opacity": "1",
  stroke: "none",
  "stroke-opacity": "1",
  "stroke-width": "1",
  "stroke-dasharray": "none",
  "stroke-linecap": "butt",
  "stroke-linejoin": "miter",
  "font-weight": "400",
  "text-anchor": "start",
};
const GEOMETRY = ["d", "x", "y", "width", "height", "rx", "cx", "cy", "r", "font-size"];
const FONTS = "Inter, 'Segoe UI', Helvetica, Arial, sans-serif";
const MARGIN = 16;
const CAPTION = { size: 15, leading: 22, narrowest: 420 };
/** From the middle of a digit to its baseline, as a share of the font size. */
const HALF_DIGIT = 0.36;

type Styles = Record<string, string>;

/** What only a canvas can tell: any CSS colour as `#rrggbb`, and how wide a text is. */
class Gauge {
  private readonly colours = new Map([["none", "none"]]);
  private readonly canvas = html("canvas", { width: 1, height: 1 }).getContext("2d", {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;

  hex(colour: string): string {
    const known = this.colours.get(colour);
    if (known) return known;
    this.canvas.fillStyle = colour;
    this.canvas.fillRect(0, 0, 1, 1);
    const channels = [...this.canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    const hex = `#${channels.map((it) => it.toString(16).padStart(2, "0")).join("")}`;
    this.colours.set(colour, hex);
    return hex;
  }

  wrap(sentence: string, width: number): string[] {
    this.canvas.font = `${CAPTION.size}px ${FONTS}`;
    const lines: string[] = [];
    for (const word of sentence.split(" ")) {
      const longer = `${lines.at(-1)} ${word}`;
      // The program that opens the file may have only a wider font.
      const fits = lines.length > 0 && this.canvas.measureText(longer).width * 1.1 <= width;
      if (fits) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }
}

function stylesOf(computed: CSSStyleDeclaration, gauge: Gauge): Styles {
  const plain = (name: string, value: string): string => {
    if (name === "fill" || name === "stroke") return gauge.hex(value);
    if (name === "font-weight") return Number(value) < 600 ? "400" : "700";
    return value.replaceAll("px", "");
  };
  const names = Object.keys(INITIAL);
  return Object.fromEntries(names.map((it) => [it, plain(it, computed.getPropertyValue(it))]));
}

function copyOf(source: Element, inherited: Styles, gauge: Gauge): Element[] {
  const computed = getComputedStyle(source);
  if (computed.display === "none" || (source.matches("path") && !source.getAttribute("d")))
    return [];
  const styles = stylesOf(computed, gauge);
  const copy = document.createElementNS(source.namespaceURI, source.localName);
  for (const name of GEOMETRY) setAttributes(copy, { [name]: source.getAttribute(name) ?? false });
  for (const [name, value] of Object.entries(styles)) {
    if (value !== inherited[name]) copy.setAttribute(name, value);
  }
  if (source instanceof SVGElement && source.style.transform) {
    copy.setAttribute("transform", source.style.transform.replaceAll("px", ""));
  }
  if (source instanceof SVGTextElement) return textOf(source, copy, computed);
  copy.append(...[...source.children].flatMap((child) => copyOf(child, styles, gauge)));
  return source.matches("g") && !copy.hasChildNodes() ? [] : [copy];
}

/** Does without `dominant-baseline` and `paint-order`: a rim is a copy of the text, beneath it. */
function textOf(source: Element, copy: Element, computed: CSSStyleDeclaration): Element[] {
  copy.textContent = source.textContent;
  if (computed.dominantBaseline === "central") {
    const y = Number(source.getAttribute("y")) + Number.parseFloat(computed.fontSize) * HALF_DIGIT;
    copy.setAttribute("y", y.toFixed(1));
  }
  if (computed.stroke === "none") return [copy];
  const rim = copy.cloneNode(true) as Element;
  copy.setAttribute("stroke", "none");
  return [rim, copy];
}

/** The whole drawing in the colours of the `card` that holds it, with a sentence beneath. */
export function snapshot({ element, picture }: Drawing, sentence: string, card: Element): Blob {
  const gauge = new Gauge();
  const parts = [...element.querySelectorAll(":scope > svg > *")];
  const drawn = parts.flatMap((part) => copyOf(part, INITIAL, gauge));
  const inner = Math.max(picture.width, CAPTION.narrowest);
  const lines = gauge.wrap(sentence, inner);
  const width = inner + 2 * MARGIN;
  const height = picture.height + lines.length * CAPTION.leading + 2 * MARGIN + 8;
  const { color, backgroundColor } = getComputedStyle(card);
  const caption = lines.map((line, at) =>
    svg("text", { x: width / 2, y: MARGIN + picture.height + (at + 1) * CAPTION.leading }, line),
  );
  const file = svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONTS },
    svg("title", {}, sentence),
    svg("rect", { width, height, fill: gauge.hex(backgroundColor) }),
    svg("g", { transform: `translate(${(width - picture.width) / 2}, ${MARGIN})` }, ...drawn),
    svg(
      "g",
      { fill: gauge.hex(color), "font-size": CAPTION.size, "text-anchor": "middle" },
      ...caption,
    ),
  );
  return new Blob([new XMLSerializer().serializeToString(file)], { type: "image/svg+xml" });
}
