import { icon } from "../../shell/icons";
import { iconButton, setOptions } from "../controls";
import { html, setAttributes, setText, svg } from "../elements";
import { MOVES, type Playback, SPEEDS, type Timeline } from "../playback";

const MOST_TICKS = 60;

/** Play, pause, step, scrub and speed. */
export class Transport {
  readonly element: HTMLElement;
  private readonly toggle: HTMLButtonElement;
  private readonly scrubber = html("input", { type: "range", min: 0, "aria-label": "Step" });
  private readonly ticks = svg("svg", { class: "pl-ticks", "aria-hidden": "true" });
  private readonly flag = html("span", { class: "pl-flag", hidden: true });
  private readonly count = html("span", { class: "pl-count muted" });
  private readonly speed = html("select", { class: "field", "aria-label": "Speed" });
  private marks = new Map<number, SVGElement>();
  private wasPlaying = false;

  /** `stride` is what a long step goes by. */
  constructor(
    private readonly playback: Playback,
    stride = "level",
  ) {
    const go = (label: string, key: string, move: keyof typeof MOVES) =>
      iconButton(label, key, move, () => playback.seek(MOVES[move]));
    this.toggle = iconButton("Play", "Space", "play", () => playback.toggle());
    this.toggle.classList.add("pl-primary");
    this.scrubber.addEventListener("input", () => playback.seek(() => this.scrubber.valueAsNumber));
    const speeds = SPEEDS.map((speed) => ({ name: String(speed), title: `${speed}×` }));
    setOptions(this.speed, speeds, "1");
    this.speed.addEventListener("change", () => playback.setSpeed(Number(this.speed.value)));
    this.element = html(
      "div",
      { class: "row pl-transport", role: "group", "aria-label": "Playback" },
      html(
        "div",
        { class: "pl-buttons" },
        go("First step", "Home", "first"),
        go(`Previous ${stride}`, "Shift+←", "levelBack"),
        go("Step back", "←", "back"),
        this.toggle,
        go("Step forward", "→", "forward"),
        go(`Next ${stride}`, "Shift+→", "levelForward"),
        go("Last step", "End", "last"),
      ),
      html(
        "div",
        { class: "pl-timeline" },
        html("div", { class: "pl-scrubber" }, this.ticks, this.flag, this.scrubber),
        this.count,
        this.speed,
      ),
    );
  }

  /** `flagged` is a step to point out from the start. */
  load({ last, milestones }: Timeline, flagged?: number): void {
    this.flag.hidden = flagged === undefined;
    this.flag.style.setProperty("--share", String((flagged ?? 0) / (last || 1)));
    this.scrubber.max = String(last);
    this.count.style.minWidth = `${2 * String(last + 1).length + 3}ch`;
    const marked = milestones.length > MOST_TICKS ? milestones.slice(-1) : milestones;
    const tickAt = (step: number) =>
      svg("rect", { x: `${(100 * step) / last}%`, width: 1.5, height: 5 });
    this.marks = new Map(marked.map((step) => [step, tickAt(step)]));
    this.ticks.replaceChildren(...this.marks.values());
  }

  show({ index, last }: Timeline): void {
    // The levels still to come would give the answer away.
    for (const [step, tick] of this.marks) setAttributes(tick, { display: step > index && "none" });
    const { playing, speed } = this.playback;
    this.scrubber.value = String(index);
    this.scrubber.style.setProperty("--played", `${(100 * index) / (last || 1)}%`);
    setAttributes(this.scrubber, { "aria-valuetext": `Step ${index + 1} of ${last + 1}` });
    setText(this.count, `${index + 1} / ${last + 1}`);
    if (this.speed.value !== String(speed)) this.speed.value = String(speed);
    if (playing === this.wasPlaying) return;
    this.wasPlaying = playing;
    const label = playing ? "Pause" : "Play";
    setAttributes(this.toggle, { "aria-label": label, title: `${label} (Space)` });
    this.toggle.replaceChildren(icon(playing ? "pause" : "play"));
  }
}
