import type { Move, Scene, Step } from "../generated";
import type { Timeline } from "./playback";
import { endsOf } from "./scene";

/** What the steps so far have said. It records them and decides nothing. */
export class Frame {
  readonly cost: (number | undefined)[];
  /** The move that gave each position its cost. */
  readonly link: (Move | undefined)[];
  readonly visits: number[];
  /** Positions given a cost since their last visit, oldest first. */
  readonly frontier = new Set<number>();
  /** The values whose groups are gone. */
  readonly dropped = new Set<number>();
  /** Brute force: the moves of the calls that have not returned. */
  readonly calls: Move[] = [];
  /** The part of the final route walked so far. */
  readonly route: Move[] = [];
  /** The positions that some step has come to. */
  readonly met = new Set<number>();
  /** Moves that stay drawn, besides the links. */
  readonly joins: Move[] = [];
  /** The positions of an answer that is no route. */
  readonly picked = new Set<number>();
  /** What is written on the cells of a diagram. */
  readonly notes = new Map<number, string>();
  current: number;
  window: [first: number, last: number] | undefined;
  farthest: Move | undefined;
  /** Finished levels, or finished sweeps. */
  rounds = 0;
  visited = 0;
  lowered = 0;
  finished = false;
  readonly start: number;
  /** A diagram may have several, and is never searched from them. */
  private readonly goal: number | undefined;

  constructor(
    { subject, method }: Scene,
    public step: Step,
  ) {
    const [start, goal] = endsOf(subject);
    const isDiagram = subject.puzzle === "diagram";
    this.start = isDiagram && step.kind === "start" ? step.at : start;
    this.goal = isDiagram ? undefined : goal;
    // The first window is the start alone, which no step has to open.
    if (method === "greedy") this.window = [start, start];
    this.cost = new Array(goal + 1).fill(undefined);
    this.link = new Array(goal + 1).fill(undefined);
    this.visits = new Array(goal + 1).fill(0);
    this.current = start;
    this.record(step);
  }

  record(step: Step): void {
    this.step = step;
    if ("at" in step) this.met.add(step.at);
    if ("move" in step) this.met.add(step.move.to);
    if (step.note) this.notes.set(step.note.at, step.note.text);
    switch (step.kind) {
      case "start":
        this.rounds = 0;
        this.cost[step.at] = 0;
        this.current = step.at;
        // A search that begins on the goal works backward, and has no more to do there.
        if (step.at === this.goal) this.visits[step.at] = 1;
        else this.frontier.add(step.at);
        break;
      case "visit":
        this.visit(step.at);
        break;
      case "lower":
        this.cost[step.at] = step.cost;
        this.link[step.at] = step.move;
        this.lowered += 1;
        if (step.at !== this.current) this.frontier.add(step.at);
        break;
      case "join":
        this.joins.push(step.move);
        break;
      case "count":
        this.current = step.move.from;
        break;
      case "put":
        this.joins.push(step.move);
        this.picked.add(step.move.to);
        this.current = step.move.to;
        break;
      case "pick":
        this.picked.add(step.at);
        this.current = step.at;
        break;
      case "drop":
        this.dropped.add(step.value);
        break;
      case "level":
      case "sweep":
        this.rounds += 1;
        break;
      case "extend":
        this.farthest = step.move;
        break;
      case "window":
        this.openWindow(step.first, step.last, step.cost);
        break;
      case "call":
        if (this.frontier.has(this.start)) this.visit(this.start);
        this.calls.push(step.move);
        this.visit(step.move.to);
        if (step.move.to !== this.goal) this.cost[step.move.to] = this.calls.length;
        break;
      case "return":
        if (this.current !== this.goal) this.cost[this.current] = undefined;
        this.current = this.calls.pop()?.from ?? this.start;
        break;
      case "finish":
        this.finished = true;
        // An answer that is no route stays in view.
        if (this.picked.size === 0) this.current = this.start;
        break;
      case "walk":
        // Not before now: the sentence that ends the search speaks of them.
        this.window = undefined;
        this.farthest = undefined;
        this.route.push(step.move);
        this.current = step.move.to;
        break;
      case "chute":
      case "try":
        break;
    }
  }

  private visit(position: number): void {
    this.current = position;
    this.frontier.delete(position);
    this.visits[position] = (this.visits[position] ?? 0) + 1;
    this.visited += 1;
  }

  private openWindow(first: number, last: number, cost: number): void {
    this.window = [first, last];
    this.rounds += 1;
    for (let index = first; index <= last; index++) {
      this.cost[index] = cost;
      this.link[index] = this.farthest && { from: this.farthest.from, to: index };
      this.frontier.add(index);
    }
  }
}

/** What a long step goes by: the first of these that the method reports. */
const STRIDES: Step["kind"][] = ["level", "sweep", "window", "visit", "lower"];

/** A scene's steps, and the frame at any one of them. */
export class Replay implements Timeline {
  frame: Frame;
  index = 0;
  readonly last: number;
  /** The step at which the search ends and the walk along the route begins. */
  readonly finish: number;
  /** Where a long step stops: the end of each level, or the like, and of the search. */
  readonly milestones: number[];

  constructor(readonly scene: Scene) {
    const stride = STRIDES.find((kind) => scene.steps.some((step) => step.kind === kind));
    this.frame = this.firstFrame();
    this.last = scene.steps.length - 1;
    this.finish = scene.steps.findIndex((step) => step.kind === "finish");
    this.milestones = scene.steps.flatMap(({ kind }, index) =>
      kind === stride || kind === "finish" ? [index] : [],
    );
  }

  /** Going back starts again from the first step: the longest trace replays within a frame. */
  seek(wanted: number): void {
    const target = Math.max(0, Math.min(this.last, wanted));
    if (target < this.index) {
      this.frame = this.firstFrame();
      this.index = 0;
    }
    for (const step of this.scene.steps.slice(this.index + 1, target + 1)) this.frame.record(step);
    this.index = target;
  }

  nextMilestone(): number {
    return this.milestones.find((index) => index > this.index) ?? this.last;
  }

  previousMilestone(): number {
    return this.milestones.filter((index) => index < this.index).at(-1) ?? 0;
  }

  private firstFrame(): Frame {
    const [first] = this.scene.steps;
    if (!first) throw new Error("the scene has no steps");
    return new Frame(this.scene, first);
  }
}
