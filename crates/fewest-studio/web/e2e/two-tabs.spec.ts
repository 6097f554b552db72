// Two tabs take seeded random turns among three data folders. Nothing that was submitted or left
// standing may be lost, and nothing may reach a folder that it was not written for.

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
import { entriesIn, expect, type StartStudio, type Studio, test } from "./studio";

const ROUTE = "#/exercise/range-jumps";

/** A linear congruential generator, of whole numbers below a bound. */
function seeded(seed: number) {
  let state = seed;
  return (bound: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** What the studio owes the owner of one data folder. */
class Owner {
  text = "";
  input = "";
  readonly owed = new Set<string>();
  /** Every text so far. A version is one of them, or the start of one. */
  readonly written: string[] = [];
  readonly submitted: string[] = [];
  /** The tab that is in the middle of typing `text`, which only that tab may add to and replace. */
  typist: Page | undefined;
  /** Whether some work may be only in the browser. */
  isWaiting = false;

  constructor(readonly folder: string) {}

  write(text: string, typist: Page) {
    this.text = text;
    this.written.push(text);
    this.typist = typist;
  }

  leaveStanding() {
    if (this.text !== "") this.owed.add(this.text);
    this.typist = undefined;
  }
}

/** Acts on the tabs, and works out beside them what each folder has to hold. */
class Session {
  readonly owners = ["1", "2", "3"].map((folder) => new Owner(folder));
  /** How often a tab wrote while another folder was served, and work waited with no tab open. */
  readonly trials = { strayed: 0, waited: 0 };
  private readonly ownerOf = new Map<Page, Owner>();
  private served = this.owners[0];
  private studio!: Studio;
  private isUp = true;
  private hasToken = true;

  constructor(
    private readonly tabs: Page[],
    private readonly start: StartStudio,
  ) {}

  async begin() {
    this.studio = await this.start(0, [], this.served.folder);
    for (const tab of this.tabs) await this.open(tab);
  }

  async expectAgreement() {
    for (const [tab, { text, input }] of this.ownerOf) {
      await expect(editor(tab)).toHaveText(text);
      await expect(ownInput(tab)).toHaveValue(input);
    }
  }

  async type(tab: Page, step: number) {
    const owner = this.writerIn(tab);
    if (owner.typist !== tab) owner.leaveStanding();
    await editor(tab).press("ControlOrMeta+End");
    await tab.keyboard.type(`#${owner.folder}.${step}`);
    owner.write(`${owner.text}#${owner.folder}.${step}`, tab);
  }

  async paste(tab: Page, step: number) {
    const owner = this.writerIn(tab);
    owner.leaveStanding();
    owner.write(`#${owner.folder} pasted ${step}`, tab);
    await write(tab, owner.text);
  }

  /** Erases everything, with a stray key on the way. */
  async erase(tab: Page) {
    const owner = this.writerIn(tab);
    const rest = `${owner.text.slice(0, -2)}~`;
    owner.leaveStanding();
    await editor(tab).press("ControlOrMeta+End");
    for (const key of ["Backspace", "Backspace", "~"]) await tab.keyboard.press(key);
    for (const _ of rest) await tab.keyboard.press("Backspace");
    owner.written.push(rest);
    owner.write("", tab);
  }

  async changeInput(tab: Page, step: number) {
    const owner = this.writerIn(tab);
    owner.input = `[${owner.folder},${step}]`;
    owner.owed.add(owner.input);
    owner.written.push(owner.input);
    await ownInput(tab).fill(owner.input);
  }

  async submit(tab: Page) {
    const owner = this.writerIn(tab);
    owner.leaveStanding();
    await press(tab, "Submit");
    await expectVerdict(tab, this.isUp ? /Compile error|Function not found/ : "Not run");
    if (this.isUp) owner.submitted.push(owner.text);
  }

  async reload(tab: Page) {
    if (!this.isUp || !this.hasToken) return this.restart(tab);
    await this.open(tab, () => tab.reload());
  }

  async kill() {
    await this.studio.stop("SIGKILL");
    this.isUp = false;
  }

  async restart(tab: Page) {
    await this.studio.stop();
    this.studio = await this.start(this.studio.port, [], this.served.folder);
    this.isUp = this.hasToken = true;
    await this.open(tab);
    for (const [each, owner] of this.ownerOf) {
      const notices = owner === this.served ? [] : [/now serves another data folder/];
      await expect(each.locator(".notice")).toHaveText(notices);
      if (owner === this.served) await expectInFolder(each);
    }
    this.served.isWaiting = false;
  }

  async switchFolder(tab: Page, step: number) {
    const others = this.owners.filter((owner) => owner !== this.served);
    this.served = others[step % 2];
    if (this.served.isWaiting && !this.hasTab(this.served)) this.trials.waited++;
    await this.restart(tab);
  }

  /** Work that is in no folder and no tab would go, as asked. So it is first let into its folder. */
  async clearStorage(tab: Page) {
    for (;;) {
      const exposed = this.owners.find((owner) => owner.isWaiting && !this.hasTab(owner));
      if (!exposed) break;
      this.served = exposed;
      await this.restart(tab);
    }
    await tab.evaluate(() => localStorage.clear());
    this.hasToken = false;
  }

  /** Ends with everything in its folder. */
  async finish() {
    for (const owner of this.owners) {
      this.served = owner;
      await this.restart(this.tabs[0]);
      await this.expectAgreement();
      owner.leaveStanding();
    }
    await this.kill();
  }

  private hasTab(owner: Owner) {
    return [...this.ownerOf.values()].includes(owner);
  }

  private writerIn(tab: Page) {
    const owner = this.ownerOf.get(tab) ?? this.served;
    owner.isWaiting = true;
    if (owner !== this.served) this.trials.strayed++;
    return owner;
  }

  private async open(tab: Page, load: () => Promise<unknown> = () => this.studio.open(tab, ROUTE)) {
    const left = this.ownerOf.get(tab);
    if (left?.typist === tab) left.leaveStanding();
    await load();
    await showOwnInput(tab);
    this.ownerOf.set(tab, this.served);
    if (this.served.written.length > 0) return;
    await expect(editor(tab)).toContainText("class Solution");
    await this.paste(tab, 0);
    await this.changeInput(tab, 0);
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
  "switchFolder",
  "switchFolder",
  "restart",
  "clearStorage",
] as const;

const RUNS = [
  { seed: 1, steps: 60, tag: "" },
  ...[2, 3, 4].map((seed) => ({ seed, steps: 150, tag: " @full" })),
];

for (const { seed, steps, tag } of RUNS) {
  test(`two tabs and three folders lose and mix nothing in ${steps} random steps, seed ${seed}${tag}`, async ({
    page,
    context,
    browser,
    startStudio,
  }) => {
    const tabs = [page, await context.newPage()];
    const session = new Session(tabs, startStudio);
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
    expect(Object.values(session.trials)).not.toContain(0);
    await session.finish();

    for (const { folder, owed, written, submitted } of session.owners) {
      const isOwn = ({ source = "" }) => written.some((text) => text.startsWith(source));
      expect(entriesIn(folder).filter((entry) => !isOwn(entry))).toEqual([]);

      const witness = await browser.newPage();
      await (await startStudio(0, [], folder)).open(witness, "#/progress");
      const { entries, inputs } = JSON.parse(await exportFile(witness));
      await witness.close();
      const kept = new Set([...entries, ...inputs].map(({ source }) => source));
      expect([...owed].filter((text) => !kept.has(text))).toEqual([]);
      const judged = entries
        .filter(({ kind }) => kind === "submission")
        .map(
          ({ draft }) => entries.find(({ kind, at }) => kind === "draft" && at === draft)?.source,
        );
      expect(judged.reverse()).toEqual(submitted);
    }
  });
}
