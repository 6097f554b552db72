import { Stepper } from "./stepper";
import type { Recording } from "./walk";

/** Fills the file that `fewest trace --html` writes. */
export function mountStepper(host: HTMLElement, data: string): void {
  const { source, recording }: { source: string; recording: Recording } = JSON.parse(data);
  const stepper = new Stepper(() => {}, new AbortController().signal);
  host.append(stepper.element);
  const lines = source.trimEnd().split(/\r\n?|\n/);
  stepper.load(
    recording,
    lines.map((line) => [line]),
  );
}
