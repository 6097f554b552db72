// The line that the stepper is on, and the lines that an endless loop circles.

import { StateEffect, StateField } from "@codemirror/state";
import type { Spot } from "../stepper/walk";
import { styleLines } from "./line-styles";

export const light = StateEffect.define<Spot | undefined>();

const spot = StateField.define<Spot | undefined>({
  create: () => undefined,
  update(before, { effects, docChanged }) {
    for (const effect of effects) if (effect.is(light)) return effect.value;
    // The steps are of the text as it was.
    return docChanged ? undefined : before;
  },
});

export const litLines = [
  spot,
  styleLines(spot, (state) => {
    const { line, circling = [] } = state.field(spot) ?? {};
    const circled = circling.map((it) => ({ line: it, name: "cm-circled" }));
    return line ? [...circled, { line, name: "cm-lit" }] : circled;
  }),
];
