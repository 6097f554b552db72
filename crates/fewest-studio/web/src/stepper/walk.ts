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

/** Nothing is linked across skipped steps, since calls may have ended and begun in them. */
function linksOf(steps: CodeStep[]): Links[] {
  // The latest step of each call that has not returned, outermost first.
  const open: { step: CodeStep; index: number }[] = [];
  return steps.map((step, index) => {
    let previous: CodeStep | undefined;
    if (step.skipped > 0) open.length = 0;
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
  /** The steps that follow skipped ones. */
  readonly gaps: number[];
  private readonly links: Links[];

  constructor(readonly recording: Recording) {
    this.last = recording.steps.length;
    this.finish = this.last;
    this.links = linksOf(recording.steps);
    this.gaps = recording.steps.flatMap(({ skipped }, index) => (skipped > 0 ? [index] : []));
  }

  /** How many steps are left out just before this one. */
  get skipped(): number {
    return this.recording.steps[this.index]?.skipped ?? 0;
  }

  /** How many steps are left out before that one, in all. */
  skippedUpTo(index: number): number {
    const earlier = this.gaps.filter((gap) => gap <= index);
    return earlier.reduce((sum, gap) => sum + (this.recording.steps[gap]?.skipped ?? 0), 0);
  }

  /** A step's number in the whole run, from 1. */
  numberOf(index: number): string {
    return (index + 1 + this.skippedUpTo(index)).toLocaleString("en");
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

  /** The functions that have not returned, outermost first. One that began in a gap has no name. */
  get calls(): (string | undefined)[] {
    const { steps } = this.recording;
    const names = Array.from<string | undefined>({ length: (this.step?.depth ?? -1) + 1 });
    if (this.step) names[0] = steps.find(({ depth }) => depth === 0)?.function;
    for (let at: number | undefined = this.shown; at !== undefined; at = this.links[at]?.caller) {
      const step = steps[at];
      if (step) names[step.depth] = step.function;
    }
    return names;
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
