import type { TracePage } from "../generated";
import { Stepper } from "./stepper";

/** Fills the file that `fewest trace --html` writes. */
export function mountStepper(host: HTMLElement, data: string): void {
  const { source, recording }: TracePage = JSON.parse(data);
  const stepper = new Stepper(() => {}, new AbortController().signal);
  host.append(stepper.element);
  const lines = source.trimEnd().split(/\r\n?|\n/);
  stepper.load(
    recording,
    lines.map((line) => [line]),
  );
}
