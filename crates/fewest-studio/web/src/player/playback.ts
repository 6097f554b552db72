/** Steps that can be played: a search's, or those of someone's code. */
export interface Timeline {
  readonly index: number;
  readonly last: number;
  /** From this step on, playback slows down. */
  readonly finish: number;
  /** The steps that get a tick on the scrubber. */
  readonly milestones: number[];
  seek(wanted: number): void;
  /** Where a long step forward stops. */
  nextMilestone(): number;
  previousMilestone(): number;
}

/** The steps that the keys and the buttons go to. */
export const MOVES = {
  first: () => 0,
  levelBack: (timeline) => timeline.previousMilestone(),
  back: ({ index }) => index - 1,
  forward: ({ index }) => index + 1,
  levelForward: (timeline) => timeline.nextMilestone(),
  last: ({ last }) => last,
} satisfies Record<string, (timeline: Timeline) => number>;

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, 256];
const STEPS_PER_SECOND = 2;
/** Until the viewer picks a speed, it is the slowest from 1× that ends within this time. */
const PATIENCE_SECONDS = 90;
const ROUTE_SECONDS = 6;

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Moves a replay through time, and calls `changed` after every change. */
export class Playback<Replay extends Timeline = Timeline> {
  replay: Replay | undefined;
  speed = 1;
  private speedChosen = false;
  private animation: number | undefined;

  constructor(private readonly changed: () => void) {}

  get playing(): boolean {
    return this.animation !== undefined;
  }

  /** Steps a second. The final route slows down, since it is the part to be remembered. */
  get rate(): number {
    const rate = STEPS_PER_SECOND * this.speed;
    if (!this.replay || this.replay.index < this.replay.finish) return rate;
    return Math.min(rate, Math.max(2, (this.replay.last - this.replay.finish) / ROUTE_SECONDS));
  }

  load(replay: Replay, step: number): void {
    this.replay = replay;
    const needed = Math.max(1, replay.last / PATIENCE_SECONDS / STEPS_PER_SECOND);
    if (!this.speedChosen) this.speed = SPEEDS.find((it) => it >= needed) ?? Math.max(...SPEEDS);
    this.seek(() => step);
  }

  unload(): void {
    this.stop();
    this.replay = undefined;
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.speedChosen = true;
    this.changed();
  }

  shiftSpeed(notches: number): void {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + notches] ?? this.speed);
  }

  /** Pauses at the step that `target` picks. */
  seek(target: (replay: Replay) => number): void {
    this.stop();
    this.replay?.seek(target(this.replay));
    this.changed();
  }

  toggle(): void {
    if (this.playing) this.seek(({ index }) => index);
    else this.play();
  }

  play(): void {
    const { replay } = this;
    if (!replay || this.playing) return;
    if (replay.index === replay.last) replay.seek(0);
    let before = performance.now();
    let due = 0.5;
    const tick = (now: number): void => {
      // A tab that was hidden resumes where it was.
      due += (Math.min(Math.max(now - before, 0), 250) / 1000) * this.rate;
      before = now;
      this.animation = requestAnimationFrame(tick);
      if (due < 1) return;
      const limit = replay.index < replay.finish ? replay.finish : replay.last;
      replay.seek(Math.min(limit, replay.index + Math.floor(due)));
      due %= 1;
      if (replay.index === replay.last) this.stop();
      this.changed();
    };
    this.animation = requestAnimationFrame(tick);
    this.changed();
  }

  stop(): void {
    if (this.animation !== undefined) cancelAnimationFrame(this.animation);
    this.animation = undefined;
  }
}
