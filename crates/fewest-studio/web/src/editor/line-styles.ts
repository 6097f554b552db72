import { type EditorState, type Extension, RangeSet, type StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";

export interface LineStyle {
  line: number;
  /** A class for the line and for its number in the gutter. */
  name: string;
  /** Words to show after the line. */
  note?: string;
}

class GutterClass extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

/** Styles the lines that `stylesOf` picks, afresh whenever `field` changes. */
export function styleLines<Value>(
  field: StateField<Value>,
  stylesOf: (state: EditorState) => LineStyle[],
): Extension {
  const placed = (state: EditorState) =>
    stylesOf(state)
      .filter(({ line }) => line >= 1 && line <= state.doc.lines)
      .map((style) => ({ ...style, from: state.doc.line(style.line).from }));
  return [
    EditorView.decorations.compute([field], (state) => {
      const lines = placed(state).map(({ from, name, note }) =>
        Decoration.line({ class: name, attributes: note ? { "data-note": note } : {} }).range(from),
      );
      return Decoration.set(lines, true);
    }),
    gutterLineClass.compute([field], (state) => {
      const numbers = placed(state).map(({ from, name }) => new GutterClass(name).range(from));
      return RangeSet.of(numbers, true);
    }),
  ];
}
