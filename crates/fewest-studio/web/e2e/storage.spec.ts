// The data folder, and what the browser holds on its way there.

import { cpSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  deleteOldest,
  editor,
  expectInFolder,
  expectVerdict,
  exportFile,
  fillStorage,
  follow,
  plant,
  press,
  showOwnInput,
  submit,
  versions,
  write,
} from "./actions";
import { entriesIn, expect, test, workFolder } from "./studio";

const CHUTES = "#/exercise/chutes";

test("work opens on another port, where the browser has nothing", async ({
  page,
  studio,
  startStudio,
}) => {
  await studio.open(page, CHUTES);
  await submit(page, "def fewestRolls(board): return 0", "Wrong answer");
  await (await showOwnInput(page)).fill("[[-1,-1],[-1,-1]]");
  await expectInFolder(page);
  await studio.stop("SIGKILL");

  await (await startStudio()).open(page, CHUTES);
  await expect(editor(page)).toHaveText("def fewestRolls(board): return 0");
  await expect(await showOwnInput(page)).toHaveValue("[[-1,-1],[-1,-1]]");
  await follow(page, "Progress");
  await expect(page.getByText("in 1 submission.")).toBeVisible();
  await expect(page.getByText(workFolder())).toBeVisible();
});

test("studios that share a folder share edits and deletions", async ({
  page,
  context,
  studio,
  startStudio,
}) => {
  const other = await context.newPage();
  await studio.open(page, CHUTES);
  await (await startStudio()).open(other, CHUTES);
  await write(page, "# unwanted");
  await expectInFolder(page);
  await expect(editor(other)).toHaveText("# unwanted");

  await write(other, "# wanted");
  await deleteOldest(other);
  await expectInFolder(other);
  await page.reload();
  expect(await versions(page)).toEqual(["# wanted"]);
});

test("what is written while the server is stopped reaches the folder later", async ({
  page,
  context,
  studio,
  startStudio,
}) => {
  await studio.open(page, CHUTES);
  await editor(page).waitFor();
  await studio.stop();
  await write(page, "# offline");
  await expect(page.getByText("In this browser only")).toBeVisible();
  await page.close();

  const next = await context.newPage();
  const restarted = await startStudio(studio.port);
  await restarted.open(next, CHUTES);
  await expectInFolder(next);
  await (await startStudio()).open(next, CHUTES);
  await expect(editor(next)).toHaveText("# offline");
});

test("a full browser loses nothing, and says so when the server stops too", async ({
  page,
  context,
  studio,
  startStudio,
}) => {
  await studio.open(page, CHUTES);
  await editor(page).waitFor();
  await fillStorage(page);
  await write(page, "# in the folder");
  await (await showOwnInput(page)).fill("[[-1,4],[-1,-1]]");
  await expectInFolder(page);
  await expect(page.locator(".notice")).toHaveCount(0);

  await studio.stop();
  await write(page, "# in the tab");
  await expect(page.getByText("only in this tab")).toBeVisible();
  await expect(page.getByText("Not saved")).toBeVisible();
  const question = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await question).type()).toBe("beforeunload");
  await (await question).dismiss();
  expect(await exportFile(page, "Export what this tab has")).toContain("# in the tab");

  await (await startStudio(studio.port)).open(await context.newPage());
  await expectInFolder(page);
  expect(await versions(page)).toEqual(["# in the tab", "# in the folder"]);
  await expect(await showOwnInput(page)).toHaveValue("[[-1,4],[-1,-1]]");
});

test("a tab whose storage is full gets the new token from another", async ({
  page,
  context,
  studio,
  startStudio,
}) => {
  await studio.open(page, CHUTES);
  await editor(page).waitFor();
  await page.evaluate(() => localStorage.clear());
  await fillStorage(page);
  await studio.stop();
  await write(page, "# in the tab");
  await expect(page.getByText("Not saved")).toBeVisible();
  const other = await context.newPage();
  await (await startStudio(studio.port)).open(other, CHUTES);
  await expectInFolder(page);
  await expect(editor(other)).toHaveText("# in the tab");
});

test("with the browser's storage blocked, the studio saves and runs", async ({ page, studio }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  await studio.open(page, CHUTES);
  await write(page, "def fewestRolls(board): return 1");
  await expectInFolder(page);
  await studio.open(page, CHUTES);
  await expect(editor(page)).toHaveText("def fewestRolls(board): return 1");
  await press(page, "Run");
  await expectVerdict(page, /examples/);
});

test("a folder that fails is reported, and is refilled when it is back", async ({
  page,
  studio,
  startStudio,
}) => {
  await studio.open(page, CHUTES);
  await write(page, "# before");
  await page.reload();
  await expectInFolder(page);
  renameSync(workFolder(), `${workFolder()}-lost`);
  writeFileSync(workFolder(), "a file in the way");
  await write(page, "# during");
  await expect(page.locator(".notice")).toContainText(workFolder());
  await expect(page.getByText("In this browser only")).toBeVisible();
  rmSync(workFolder());
  await expectInFolder(page);
  await expect(page.locator(".notice")).toHaveCount(0);
  await (await startStudio()).open(page, CHUTES);
  expect(await versions(page)).toEqual(["# during", "# before"]);
});

test("what a newer release stored is named and left alone", async ({ page, studio }) => {
  const planted = { "fewest.waiting.newer": '{"version":4}', "fewest.entry.damaged": "{" };
  writeFileSync(join(workFolder(), "newer.1.0.json"), '{"version":3}');
  await plant(page, studio.origin, planted);
  await studio.open(page, CHUTES);
  for (const words of ["newer.1.0.json is in format 3", "browser is in format 4", "is damaged"]) {
    await expect(page.locator(".notice")).toContainText(words);
  }
  await write(page, "# today");
  await press(page, "Reset");
  await expectInFolder(page);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(planted);
});

test("“Saved” waits for the folder", async ({ page, studio }) => {
  const words = page.locator(".save-state");
  await studio.open(page, CHUTES);
  await write(page, "# first");
  await expect(words).toHaveText("Saved");
  studio.suspend();
  await page.keyboard.type("!");
  expect(await words.textContent()).not.toBe("Saved");
  await expect(words).toHaveText("In this browser only");
  studio.resume();
  await expect(words).toHaveText("Saved");
  expect(entriesIn().map(({ source }) => source)).toEqual(["# first!"]);
});

test("a folder that loses entries is refilled, with no key pressed", async ({ page, studio }) => {
  await studio.open(page, CHUTES);
  for (const text of ["# 1", "# 2", "# 3"]) await write(page, text);
  await expectInFolder(page);
  const [survivor] = readdirSync(workFolder()).filter((name) => /\.\d+\./.test(name));
  studio.suspend();
  renameSync(workFolder(), `${workFolder()}-lost`);
  writeFileSync(workFolder(), "a file in the way");
  studio.resume();
  await expect(page.locator(".save-state")).toHaveText("Folder out of reach");

  studio.suspend();
  rmSync(workFolder());
  cpSync(join(`${workFolder()}-lost`, survivor), join(workFolder(), survivor));
  studio.resume();
  await expect(page.locator(".save-state")).toHaveText("Saved");
  expect(entriesIn()).toHaveLength(3);

  studio.suspend();
  rmSync(join(workFolder(), survivor));
  studio.resume();
  await expect.poll(() => entriesIn().length).toBe(3);
});
