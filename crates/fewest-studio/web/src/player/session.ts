import type { RandomInput, Scene, SceneRequest, Subject } from "../generated";
import { messageOf } from "../shell/widgets";
import { PUZZLES } from "./examples";
import type { History, Way } from "./history";
import { sameInput } from "./link";
import type { Occasion, PlayerState } from "./state";

export type SceneLoader = (request: SceneRequest) => Promise<Scene>;

export interface Outcome {
  /** False when the request failed and the picture stays as it was. */
  loaded: boolean;
  problem: string | undefined;
  autoplay: boolean;
  /** Whether later changes are still under way. */
  busy: boolean;
}

interface Plan extends Pick<SceneRequest, Occasion> {
  wanted: PlayerState;
  /** For Undo and Redo: where in the history `wanted` comes from. */
  way?: Way;
  autoplay?: boolean;
}

/** Called when its turn comes. It gives nothing if there is nothing to do, or throws the reason. */
type Planner = () => Plan | undefined;

/**
 * Which scene is on screen. Changes take turns, so each builds on the one before it, and one that
 * fails leaves the scene, the state and the history as they were.
 */
export class Session {
  scene: Scene | undefined;
  private turn = Promise.resolve();
  private underWay = new Set<Planner>();
  private problem: string | undefined;

  constructor(
    /** What is on screen; without a scene, what is offered for mending. */
    public state: PlayerState,
    readonly history: History,
    private readonly loadScene: SceneLoader,
    private readonly waiting: () => void,
    private readonly settled: (outcome: Outcome) => void,
  ) {}

  /** The puzzle on screen, if it is one that can be edited. */
  get subject(): Subject | undefined {
    const shown = this.scene?.subject;
    return shown?.puzzle === "diagram" ? undefined : shown;
  }

  /** Shows another state, and leaves the present one to Undo. */
  open(state: PlayerState, autoplay: boolean): Promise<void> {
    this.abandon();
    this.scene = undefined;
    this.state = state;
    return this.enqueue(() => ({ wanted: state, autoplay }));
  }

  change(patch: Partial<PlayerState>): Promise<void> {
    return this.enqueue(() => ({ wanted: { ...this.state, ...patch, step: 0 } }));
  }

  /** Changes the case on screen, and keeps the input's other cases. */
  edit(apply: (subject: Subject) => Subject): Promise<void> {
    return this.enqueue(
      () => this.subject && { wanted: { ...this.state, step: 0 }, edited: apply(this.subject) },
    );
  }

  draw(random: RandomInput): Promise<void> {
    return this.enqueue(() => {
      const { puzzle, method, die, offBoard, link, noSteps } = this.state;
      return { wanted: { puzzle, method, die, offBoard, link, noSteps, input: "" }, random };
    });
  }

  chooseMethod(method: string): Promise<void> {
    return this.enqueue(() => ({ wanted: { ...this.state, method, step: 0 }, insist: true }));
  }

  choosePuzzle(puzzle: string): Promise<void> {
    const input = PUZZLES.find(({ name }) => name === puzzle)?.input ?? "";
    return this.enqueue(() => ({ wanted: this.history.latestOf(puzzle) ?? { puzzle, input } }));
  }

  canGo(way: Way): boolean {
    return this.planToGo(way) !== undefined;
  }

  /** Undoes or redoes. */
  go(way: Way): Promise<void> {
    return this.enqueue(() => this.planToGo(way));
  }

  markStep(step: number): void {
    this.state = { ...this.state, step };
    if (this.scene) this.history.present = this.state;
  }

  /** Drops every change that is still under way. */
  abandon(): void {
    this.underWay.clear();
    this.turn = Promise.resolve();
  }

  private planToGo(way: Way): Plan | undefined {
    const { present } = this.history;
    if (!this.scene) {
      // What was refused never joined the history, so one step back from it is the present.
      const differs = way === "past" && present && !sameInput(present, this.state);
      return differs ? { wanted: present } : undefined;
    }
    const entry = this.history[way].at(-1);
    if (!entry) return undefined;
    const { puzzle, method } = this.state;
    const keepsMethod = entry.puzzle === puzzle && entry.method !== method;
    return { wanted: keepsMethod ? { ...entry, method, step: 0 } : entry, way };
  }

  private enqueue(planner: Planner): Promise<void> {
    if (this.underWay.size === 0) this.problem = undefined;
    this.underWay.add(planner);
    this.waiting();
    this.turn = this.turn.then(() => this.carryOut(planner)).catch(reportError);
    return this.turn;
  }

  private async carryOut(planner: Planner): Promise<void> {
    if (!this.underWay.has(planner)) return;
    const { plan, scene, problem } = await this.attempt(planner);
    if (!this.underWay.delete(planner)) return;
    if (plan && scene) this.accept(plan, scene);
    this.problem = problem ?? this.problem;
    this.settled({
      loaded: scene !== undefined,
      problem: this.problem,
      autoplay: plan?.autoplay ?? false,
      busy: this.underWay.size > 0,
    });
  }

  private async attempt(
    planner: Planner,
  ): Promise<{ plan?: Plan; scene?: Scene; problem?: string | undefined }> {
    try {
      const plan = planner();
      if (!plan) return {};
      const { wanted, random, edited, insist } = plan;
      const { step: _, ...request } = wanted;
      const scene = await this.loadScene({ ...request, random, edited, insist });
      return { plan, scene, problem: scene.remark };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }

  private accept({ wanted, way }: Plan, scene: Scene): void {
    const { subject, method, rewritten, remark } = scene;
    this.scene = scene;
    this.state = {
      ...wanted,
      ...(rewritten && { format: undefined, tiles: undefined, ...rewritten }),
      ...(remark && { step: 0 }),
      puzzle: subject.puzzle,
      method,
    };
    if (way) this.history.move(way, this.state);
    else this.history.record(this.state);
  }
}
