import { inputOf } from "./edit/edits";
import { PUZZLES } from "./examples";
import type { Scene } from "./scene";
import { type PlayerState, type RandomInput, requestFor, type SceneRequest } from "./state";

export type SceneLoader = (request: SceneRequest) => Promise<Scene>;

export interface Outcome {
  /** False when the request was refused and the picture stays as it was. */
  loaded: boolean;
  problem?: string | undefined;
  autoplay: boolean;
}

interface Intent {
  random?: RandomInput;
  autoplay?: boolean;
  /** Keep to the method asked for, even if that means showing nothing new. */
  insist?: boolean;
  /** Called just before the new state replaces the old. */
  accepted?: () => void;
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Which scene is on screen. A refused change leaves the last good one in place. */
export class Session {
  scene: Scene | undefined;
  private history: PlayerState[] = [];
  private readonly leftAt = new Map<string, PlayerState>();
  private latest = 0;
  /** The state last asked for, while it is under way. The next change builds on it. */
  private pending: PlayerState | undefined;

  constructor(
    public state: PlayerState,
    private readonly loadScene: SceneLoader,
    private readonly waiting: () => void,
    private readonly settled: (outcome: Outcome) => void,
  ) {}

  get canUndo(): boolean {
    return this.history.length > 0;
  }

  /** Starts afresh: if this state is refused, it is the one offered for mending. */
  open(state: PlayerState, autoplay: boolean): Promise<void> {
    this.scene = undefined;
    this.state = state;
    this.history = [];
    return this.request(state, { autoplay });
  }

  change(patch: Partial<PlayerState>): void {
    this.edit({ ...(this.pending ?? this.state), ...patch, step: 0 }, {});
  }

  draw(random: RandomInput): void {
    const { puzzle, method, die, offBoard, link, noSteps } = this.pending ?? this.state;
    this.edit({ puzzle, method, die, offBoard, link, noSteps, input: "" }, { random });
  }

  chooseMethod(method: string): void {
    void this.request({ ...(this.pending ?? this.state), method, step: 0 }, { insist: true });
  }

  choosePuzzle(puzzle: string): void {
    if (this.scene) this.leftAt.set(this.scene.subject.puzzle, this.state);
    const input = PUZZLES.find(({ name }) => name === puzzle)?.input ?? "";
    this.edit(this.leftAt.get(puzzle) ?? { puzzle, input }, {});
  }

  undo(): void {
    const before = this.history.at(-1);
    if (before) void this.request(before, { accepted: () => this.history.pop() });
  }

  /** Drops the answer to any request still under way. */
  abandon(): void {
    this.latest += 1;
  }

  private edit(state: PlayerState, intent: Intent): void {
    const accepted = (): void => {
      if (this.scene) this.history.push(this.state);
    };
    void this.request(state, { ...intent, accepted });
  }

  private async request(wanted: PlayerState, intent: Intent): Promise<void> {
    this.abandon();
    const ticket = this.latest;
    this.pending = intent.random ? undefined : wanted;
    this.waiting();
    const { scene, problem } = await this.fetch(
      { ...requestFor(wanted), random: intent.random },
      intent,
    );
    if (ticket !== this.latest) return;
    this.pending = undefined;
    if (scene) {
      intent.accepted?.();
      this.scene = scene;
      this.state = {
        ...wanted,
        ...(intent.random && inputOf(scene.subject)),
        ...(problem !== undefined && { step: 0 }),
        method: scene.method,
      };
    }
    this.settled({ loaded: scene !== undefined, problem, autoplay: intent.autoplay ?? false });
  }

  /** An input too large for a slow method is shown by the usual one, with the reason. */
  private async fetch(
    request: SceneRequest,
    { insist }: Intent,
  ): Promise<{ scene?: Scene | undefined; problem?: string }> {
    try {
      return { scene: await this.loadScene(request) };
    } catch (refusal) {
      const problem = messageOf(refusal);
      if (insist || request.method === undefined) return { problem };
      const scene = await this.loadScene({ ...request, method: undefined }).catch(() => undefined);
      return { scene, problem: scene ? `${problem} (showing ${scene.method} instead)` : problem };
    }
  }
}
