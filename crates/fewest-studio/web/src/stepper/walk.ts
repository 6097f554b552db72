import type { CodeStep, Overlay, Recording, Variable } from "../generated";
import type { Timeline } from "../player/playback";

/** The lines to light in the code. */
export interface Spot {
  line: number | undefined;
  /** Those that an endless loop circles. */
  circling: number[];
}

/** A variable, with what it held one step earlier in the same call. */
export interface Held extends Variable {
  isChanged: boolean;
  before: string | undefined;
}

/** How a step stands to the earlier ones. */
interface Links {
  /** The step before it in the same call. */
  previous: CodeStep | undefined;
  /** The step that made its call. */
  caller: number | undefined;
}

function linksOf(steps: CodeStep[]): Links[] {
  // The latest step of each call that has not returned, outermost first.
  const open: { step: CodeStep; index: number }[] = [];
  return steps.map((step, index) => {
    let previous: CodeStep | undefined;
    while ((open.at(-1)?.step.depth ?? -1) >= step.depth) previous = open.pop()?.step;
    const caller = open.at(-1)?.index;
    open.push({ step, index });
    return { previous: step.startsCall ? undefined : previous, caller };
  });
}

/** A place in a recording. After the code's own steps comes one more, for the ending. */
export class Walk implements Timeline {
  index = 0;
  readonly last: number;
  readonly finish: number;
  readonly milestones: number[] = [];
  private readonly links: Links[];

  constructor(readonly recording: Recording) {
    this.last = recording.steps.length;
    this.finish = this.last;
    this.links = linksOf(recording.steps);
  }

  get hasEnded(): boolean {
    return this.index === this.last;
  }

  /** The ending keeps the last step's state. A file that crashed as it loaded has none. */
  get step(): CodeStep | undefined {
    return this.recording.steps[this.shown];
  }

  /** The step before this one in the same call, whose line made whatever has changed. */
  get previous(): CodeStep | undefined {
    return this.hasEnded ? undefined : this.links[this.index]?.previous;
  }

  get spot(): Spot {
    const { line, circling } = this.recording.ending;
    return { line: (this.hasEnded ? line : null) ?? this.step?.line, circling };
  }

  get variables(): Held[] {
    const { step, previous } = this;
    const earlier = new Map(this.variablesOf(previous).map(({ name, value }) => [name, value]));
    return this.variablesOf(step).map((variable) => {
      const before = earlier.get(variable.name);
      return { ...variable, before, isChanged: Boolean(previous) && before !== variable.value };
    });
  }

  /** The functions that have not returned, outermost first. */
  get calls(): string[] {
    const names: string[] = [];
    for (let at: number | undefined = this.shown; at !== undefined; at = this.links[at]?.caller) {
      const step = this.recording.steps[at];
      if (step) names.push(step.function);
    }
    return names.reverse();
  }

  overlaysAt(index: number): Overlay[] {
    const { steps, overlays } = this.recording;
    const step = steps[Math.min(Math.max(index, 0), this.last - 1)];
    return step?.overlays.flatMap((it) => overlays[it] ?? []) ?? [];
  }

  seek(wanted: number): void {
    this.index = Math.max(0, Math.min(this.last, wanted));
  }

  /** A long step goes to the next time that this line runs: once round its loop. */
  nextMilestone(): number {
    const { index, step, recording } = this;
    const found = recording.steps.findIndex(({ line }, at) => at > index && line === step?.line);
    return found < 0 ? this.last : found;
  }

  previousMilestone(): number {
    const earlier = this.recording.steps.slice(0, this.index);
    return Math.max(0, earlier.map(({ line }) => line).lastIndexOf(this.step?.line ?? 0));
  }

  private get shown(): number {
    return Math.min(this.index, this.last - 1);
  }

  private variablesOf(step: CodeStep | undefined): Variable[] {
    return step?.variables.flatMap((it) => this.recording.variables[it] ?? []) ?? [];
  }
}
