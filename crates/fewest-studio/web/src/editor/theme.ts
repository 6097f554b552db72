import { EditorView } from "@codemirror/view";

const tint = (percent: number): string =>
  `color-mix(in srgb, var(--accent) ${percent}%, transparent)`;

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
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "44px", padding: "0 10px 0 8px" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter": { background: tint(6) },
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
