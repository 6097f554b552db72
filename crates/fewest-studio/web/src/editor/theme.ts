import { EditorView } from "@codemirror/view";

const tint = (percent: number, colour = "accent"): string =>
  `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;

/** A small sign in the gutter, before a line's number. */
const SIGN = {
  position: "absolute",
  inset: "calc(0.8 * var(--code-size) - 7px) auto auto 3px",
  width: "14px",
  lineHeight: "14px",
  textAlign: "center",
};

export const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": {
    fontFamily: "var(--font-mono)",
    fontVariantLigatures: "none",
    lineHeight: "1.6",
  },
  ".cm-content": { padding: "12px 0" },
  ".cm-cursor": { borderLeft: "2px solid var(--accent)" },
  ".cm-gutters": { background: "var(--surface)", border: "none", color: "var(--code-comment)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "47px", padding: "0 10px 0 20px" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter": { background: tint(6) },
  ".cm-lineNumbers .cm-gutterElement:is(.cm-marked, .cm-lit, .cm-circled)": {
    position: "relative",
    color: "var(--text)",
    fontWeight: "700",
  },
  "&.cm-editor .cm-scroller .cm-circled": { background: tint(13, "warn") },
  "&.cm-editor .cm-scroller .cm-marked": { background: tint(11, "bad") },
  "&.cm-editor .cm-scroller .cm-lit": { background: tint(13) },
  ".cm-line.cm-lit": { boxShadow: "inset 0 1px var(--accent), inset 0 -1px var(--accent)" },
  ".cm-gutterElement.cm-circled::before": { ...SIGN, content: '"↻"', color: "var(--warn)" },
  ".cm-gutterElement.cm-marked::before": {
    ...SIGN,
    content: '"!"',
    borderRadius: "50%",
    background: "var(--bad)",
    color: "var(--surface)",
    fontSize: "11px",
  },
  ".cm-gutterElement.cm-lit::after": {
    content: '""',
    position: "absolute",
    inset: "calc(0.8em - 5px) 0 auto auto",
    width: "7px",
    height: "10px",
    background: "var(--accent)",
    clipPath: "polygon(0 0, 100% 50%, 0 100%)",
  },
  ".cm-line[data-note]::after": {
    content: '"← " attr(data-note)',
    marginLeft: "2ch",
    color: "var(--bad)",
    font: "600 12px var(--font)",
  },
  ".cm-underlined": {
    textDecoration: "underline wavy var(--bad) 1px",
    textDecorationSkipInk: "none",
    textUnderlineOffset: "3px",
  },
  ".cm-selectionBackground": { background: tint(14) },
  "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
    background: tint(24),
  },
  ".cm-selectionMatch, .cm-searchMatch": { background: "var(--frontier-soft)" },
  ".cm-searchMatch-selected": { outline: "1px solid var(--frontier)" },
  "&.cm-focused .cm-matchingBracket": { background: tint(20), borderRadius: "2px" },
  ".cm-panels": { background: "var(--surface-sunken)", color: "var(--text)" },
  ".cm-panels.cm-panels-bottom": { borderTop: "1px solid var(--border)" },
  ".cm-textfield, .cm-button": {
    background: "var(--surface)",
    border: "1px solid var(--border-strong)",
    borderRadius: "6px",
    fontSize: "12.5px",
  },
});
