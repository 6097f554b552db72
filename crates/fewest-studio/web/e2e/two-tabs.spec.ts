// Two tabs take seeded random turns, and nothing that was submitted or left standing may be lost.

import type { Page } from "@playwright/test";
import {
  editor,
  expectInFolder,
  expectVerdict,
  exportFile,
  ownInput,
  press,
  showOwnInput,
  write,
} from "./actions";
import { expect, type Studio, test } from "./studio";

const ROUTE = "#/exercise/range-jumps";

/** A linear congruential generator, of whole numbers below a bound. */
function seeded(seed: number) {
  let state = seed;
  return (bound: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** Acts on the tabs, and works out beside them what the studio owes the learner. */
class Session {
  text = "# start";
  input = "[1]";
  readonly owed = new Set([this.text, this.input]);
  readonly submitted: string[] = [];
  /** The tab that is in the middle of typing `text`, which only that tab may add to and replace. */
  private typist: Page | undefined;
  private isUp = true;
  private hasToken = true;

  constructor(
    private readonly tabs: Page[],
    private studio: Studio,
    private readonly start: (port?: number) => Promise<Studio>,
  ) {}

  async begin() {
    for (const tab of this.tabs) await this.open(tab);
    await write(this.tabs[0], this.text);
    await ownInput(this.tabs[0]).fill(this.input);
  }

  async expectAgreement() {
    for (const tab of this.tabs) {
      await expect(editor(tab)).toHaveText(this.text);
      await expect(ownInput(tab)).toHaveValue(this.input);
    }
  }

  async type(tab: Page, step: number) {
    if (this.typist !== tab) this.leaveStanding();
    await editor(tab).press("ControlOrMeta+End");
    await tab.keyboard.type(`#${step}`);
    this.text += `#${step}`;
    this.typist = tab;
  }

  async paste(tab: Page, step: number) {
    this.leaveStanding();
    this.text = `# pasted ${step}`;
    await write(tab, this.text);
    this.typist = tab;
  }

  async erase(tab: Page) {
    this.leaveStanding();
    await editor(tab).press("ControlOrMeta+End");
    for (const _ of this.text) await tab.keyboard.press("Backspace");
    this.text = "";
    this.typist = tab;
  }

  async changeInput(tab: Page, step: number) {
    this.input = `[1,${step}]`;
    this.owed.add(this.input);
    await ownInput(tab).fill(this.input);
  }

  async submit(tab: Page) {
    this.leaveStanding();
    if (this.isUp) await expectInFolder(tab);
    await press(tab, "Submit");
    await expectVerdict(tab, this.isUp ? "Compile error" : "Not run");
    if (this.isUp) this.submitted.push(this.text);
  }

  async reload(tab: Page) {
    if (this.typist === tab) this.leaveStanding();
    if (!this.isUp || !this.hasToken) return this.restart(tab);
    await tab.reload();
    await showOwnInput(tab);
  }

  async kill() {
    await this.studio.stop("SIGKILL");
    this.isUp = false;
  }

  async restart(tab: Page) {
    if (this.typist === tab) this.leaveStanding();
    await this.studio.stop();
    this.studio = await this.start(this.studio.port);
    this.isUp = this.hasToken = true;
    await this.open(tab);
    for (const it of this.tabs) await expect(it.locator(".notice")).toHaveCount(0);
  }

  async clearStorage(tab: Page) {
    await tab.evaluate(() => localStorage.clear());
    this.hasToken = false;
  }

  /** Ends with everything in the folder, and returns a studio that no browser has seen. */
  async finish() {
    this.leaveStanding();
    if (!this.isUp) await this.restart(this.tabs[0]);
    for (const tab of this.tabs) await expectInFolder(tab);
    await this.kill();
    return this.start();
  }

  private leaveStanding() {
    if (this.text !== "") this.owed.add(this.text);
    this.typist = undefined;
  }

  private async open(tab: Page) {
    await this.studio.open(tab, ROUTE);
    await showOwnInput(tab);
  }
}

const MOVES = [
  "type",
  "type",
  "type",
  "paste",
  "paste",
  "erase",
  "changeInput",
  "submit",
  "submit",
  "reload",
  "kill",
  "restart",
  "clearStorage",
] as const;

const RUNS = [
  { seed: 1, steps: 40, tag: "" },
  ...[2, 3, 4].map((seed) => ({ seed, steps: 150, tag: " @full" })),
];

for (const { seed, steps, tag } of RUNS) {
  test(`two tabs lose nothing in ${steps} random steps, seed ${seed}${tag}`, async ({
    page,
    context,
    browser,
    studio,
    startStudio,
  }) => {
    const tabs = [page, await context.newPage()];
    const session = new Session(tabs, studio, startStudio);
    const below = seeded(seed);
    const untried = new Set(MOVES);
    await session.begin();
    for (let step = 0; step < steps; step++) {
      const [move, tab] = [MOVES[below(MOVES.length)], below(2)];
      untried.delete(move);
      await test.step(`${step}: ${move} in tab ${tab}`, async () => {
        await session.expectAgreement();
        await session[move](tabs[tab], step);
      });
    }
    expect([...untried]).toEqual([]);
    await session.expectAgreement();

    const witness = await browser.newPage();
    await (await session.finish()).open(witness, "#/progress");
    const { entries, inputs } = JSON.parse(await exportFile(witness));
    await witness.close();
    const kept = new Set([...entries, ...inputs].map((it) => it.source));
    expect([...session.owed].filter((text) => !kept.has(text))).toEqual([]);
    const judged = entries
      .filter((it) => it.kind === "submission")
      .map(({ draft }) => entries.find((it) => it.kind === "draft" && it.at === draft)?.source);
    expect(judged.reverse()).toEqual(session.submitted);
  });
}
