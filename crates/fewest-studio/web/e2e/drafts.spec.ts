// No draft is ever lost.

import type { BrowserContext } from "@playwright/test";
import {
  chooseLanguage,
  editor,
  exerciseFile,
  expectInFolder,
  expectVerdict,
  follow,
  importFile,
  ownInput,
  press,
  showOwnInput,
  submit,
  versions,
  write,
} from "./actions";
import { expect, test } from "./studio";

const CHUTES = "#/exercise/chutes";

/** Keeps each tab from hearing what the others store, until it saves something itself. */
function isolateTabs(context: BrowserContext) {
  return context.addInitScript(() => {
    for (const name of ["storage", "focus"]) {
      addEventListener(name, (event) => event.stopImmediatePropagation());
    }
    Object.defineProperty(document, "hidden", { value: true });
  });
}

test("each exercise and language has a draft, which a reload keeps", async ({ page, studio }) => {
  await studio.open(page, CHUTES);
  await write(page, "# python");
  await chooseLanguage(page, "Rust");
  await expect(editor(page)).toContainText("fn ");
  await write(page, "// rust");
  await page.reload();
  await expect(editor(page)).toHaveText("// rust");
  await chooseLanguage(page, "Python");
  await expect(editor(page)).toHaveText("# python");
  await page.goto(`${studio.origin}/#/exercise/value-jumps`);
  await expect(editor(page)).toContainText("minJumps");
  await page.goBack();
  await expect(editor(page)).toHaveText("# python");
});

test("a spell of typing is one version, and undo stays within a language", async ({
  page,
  studio,
}) => {
  await studio.open(page, CHUTES);
  await write(page, "#");
  await page.keyboard.type(" one key at a tine");
  for (const key of ["Backspace", "Backspace", "m", "e"]) await page.keyboard.press(key);
  expect(await versions(page)).toEqual(["# one key at a time"]);
  await chooseLanguage(page, "Java");
  await editor(page).press("ControlOrMeta+z");
  await expect(editor(page)).toContainText("int[][]");
  await chooseLanguage(page, "Python");
  await editor(page).press("ControlOrMeta+z");
  await expect(editor(page)).not.toContainText("at a time");
});

test("a reset or a large deletion leaves a version to restore", async ({ page, studio }) => {
  const long = `# ${"long ".repeat(20)}line`;
  await studio.open(page, CHUTES);
  await write(page, long);
  await write(page, "# short");
  await press(page, "Reset");
  await page.reload();
  await expect(editor(page)).toContainText("class Solution");
  expect((await versions(page)).slice(1)).toEqual(["# short", long]);

  await press(page, "Versions");
  await page.getByRole("dialog").locator("summary").last().click();
  await press(page, "Restore");
  await expect(editor(page)).toHaveText(long);

  await press(page, "Versions");
  await page.getByRole("dialog").locator("summary").nth(2).click();
  page.once("dialog", (question) => question.accept());
  await press(page, "Delete");
  await press(page, "Close");
  await page.reload();
  expect(await versions(page)).not.toContain("# short");
});

test("two tabs show one draft, and keep what each wrote", async ({ page, context, studio }) => {
  await studio.open(page, CHUTES);
  await write(page, "# first");
  const second = await context.newPage();
  await second.goto(`${studio.origin}/${CHUTES}`);
  await expect(editor(second)).toHaveText("# first");
  await write(second, "# second");
  await expect(editor(page)).toHaveText("# second");
  await write(page, "# third");
  await expect(editor(second)).toHaveText("# third");
  expect(await versions(second)).toEqual(["# third", "# second", "# first"]);
});

test("tabs that hear nothing from each other overwrite nothing", async ({
  page,
  context,
  studio,
}) => {
  await isolateTabs(context);
  const second = await context.newPage();
  await studio.open(page, CHUTES);
  await studio.open(second, CHUTES);
  await Promise.all([write(page, "# left"), write(second, "# right")]);
  await expectInFolder(second);
  await page.reload();
  expect((await versions(page)).sort()).toEqual(["# left", "# right"]);
});

for (const hears of [true, false]) {
  test(`what one tab submits outlasts typing in another that ${hears ? "hears" : "misses"} it`, async ({
    page,
    context,
    studio,
  }) => {
    const solution = "def minJumps(arr): return 0";
    if (!hears) await isolateTabs(context);
    await studio.open(page, "#/exercise/range-jumps");
    await write(page, solution);
    await expectInFolder(page);
    const second = await context.newPage();
    await studio.open(second, "#/exercise/range-jumps");
    await press(second, "Submit");
    await expectVerdict(second, "Wrong answer");
    await page.keyboard.type("1");
    await expectInFolder(second);
    await page.reload();
    expect(await versions(page)).toEqual([`${solution}1`, solution]);
    await press(page, "Versions");
    await expect(page.getByRole("dialog").locator("summary").last()).toContainText("Wrong answer");
  });
}

test("text that is erased key by key, or pasted over, is a version", async ({ page, studio }) => {
  const erase = async (count: number) => {
    for (let key = 0; key < count; key++) await page.keyboard.press("Backspace");
  };
  const long = `# ${"0123456789".repeat(9)}`;
  await studio.open(page, CHUTES);
  await write(page, "# a");
  await write(page, "# b");
  await erase(3);
  await page.keyboard.insertText(long);
  await erase(30);
  await page.reload();
  expect(await versions(page)).toEqual([long.slice(0, -30), long, "# b", "# a"]);
});

test("another tab's edits leave the caret by its text", async ({ page, context, studio }) => {
  await studio.open(page, CHUTES);
  await write(page, "# left right");
  for (const _ of "right") await page.keyboard.press("ArrowLeft");
  const second = await context.newPage();
  await studio.open(second, CHUTES);
  await write(second, "# far left right and beyond");
  await expect(editor(page)).toContainText("beyond");
  await page.keyboard.type("|");
  await expect(editor(page)).toHaveText("# far left |right and beyond");
});

test("two tabs share one own input, and keep what each wrote", async ({
  page,
  context,
  studio,
}) => {
  const second = await context.newPage();
  for (const tab of [page, second]) {
    await studio.open(tab, "#/exercise/range-jumps");
    await showOwnInput(tab);
  }
  await ownInput(page).fill("[1,1]");
  await page.keyboard.press("ArrowLeft");
  await expect(ownInput(second)).toHaveValue("[1,1]");
  await ownInput(second).fill("[2,0] [1,1]");
  await expect(ownInput(page)).toHaveValue("[2,0] [1,1]");
  await page.keyboard.type(",3");
  await page.reload();
  await expect(await showOwnInput(page)).toHaveValue("[2,0] [1,1,3]");
  expect(await versions(page, "Earlier inputs")).toEqual(["[2,0] [1,1,3]", "[2,0] [1,1]", "[1,1]"]);
});

test("Continue opens the draft's language, and Versions points to the others", async ({
  page,
  studio,
}) => {
  await studio.open(page, CHUTES);
  await write(page, "# begun");
  await chooseLanguage(page, "Java");
  await press(page, "Versions");
  await expect(page.getByRole("dialog")).toContainText("none in Java");
  await press(page, "Python");
  await expect(editor(page)).toHaveText("# begun");
  await chooseLanguage(page, "Java");
  await page.goto(`${studio.origin}/#/exercise/value-jumps`);
  await expect(editor(page)).toContainText("minJumps");
  await chooseLanguage(page, "Rust");
  await follow(page, "Exercises");
  await page.getByRole("link", { name: /^Continue/ }).click();
  await expect(editor(page)).toHaveText("# begun");
});

test("Versions previews each text, and reaches the accepted one at once", async ({
  page,
  studio,
}) => {
  const slot = { exercise: "chutes", language: "python" };
  const drafts = Array.from({ length: 60 }, (_, at) => ({
    kind: "draft",
    ...slot,
    at: at + 1,
    source: `# shared\n# try ${at + 1}`,
  }));
  const entries = [
    ...drafts,
    { kind: "submission", ...slot, at: 4, draft: 3, verdict: "accepted" },
  ];
  await studio.open(page, "#/progress");
  await importFile(page, JSON.stringify({ format: "fewest-studio", version: 1, entries }));
  await page.getByRole("link", { name: /in Python: accepted/ }).click();
  await press(page, "Versions");
  const previews = page.locator(".version-preview");
  await expect(previews).toHaveCount(50);
  await expect(previews.first()).toHaveText("# try 60");
  await press(page, "Show older versions");
  await expect(previews).toHaveCount(60);
  await page.getByLabel("Show only accepted").check();
  await expect(previews).toHaveText(["# try 3"]);
  await press(page, "Restore the last accepted");
  await expect(editor(page)).toHaveText(/# try 3$/);
});

test("the last accepted is the one accepted last, whatever was restored since", async ({
  page,
  studio,
}) => {
  const [first, second] = ["# A", "# B"].map(
    (mark) => `${mark}\n${exerciseFile("can-finish", "model.py")}`,
  );
  await studio.open(page, "#/exercise/can-finish");
  await submit(page, first, "Accepted");
  await submit(page, second, "Accepted");
  await press(page, "Versions");
  await page.getByRole("dialog").locator("summary").last().click();
  await press(page, "Restore");
  await expect(editor(page)).toContainText("# A");
  await press(page, "Versions");
  await press(page, "Restore the last accepted");
  await expect(editor(page)).toContainText("# B");
});

test("stray keys in the middle of erasing leave the whole text a version", async ({
  page,
  studio,
}) => {
  const erase = async (count: number) => {
    for (let key = 0; key < count; key++) await page.keyboard.press("Backspace");
  };
  await studio.open(page, CHUTES);
  // How much is erased before the stray keys, and what they type.
  for (const [before, stray] of [
    [1, "x"],
    [12, "x"],
    [12, "x".repeat(14)],
  ] as const) {
    const whole = `# ${"0123456789".repeat(8)} ends in ${before} and ${stray.length}`;
    await write(page, whole);
    await erase(before);
    await page.keyboard.type(stray);
    await erase(40);
    expect(await versions(page)).toContain(whole);
  }
});

test("on a narrow screen, Versions never blocks a page that does not show it", async ({
  page,
  studio,
}) => {
  await studio.open(page, CHUTES);
  await press(page, "Versions");
  await page.setViewportSize({ width: 700, height: 900 });
  await press(page, "Close");
  await follow(page, "Code");
  await press(page, "Versions");
  await page.goBack();
  await follow(page, "Lesson");
  await expect(page.getByRole("heading", { name: "Intuition" })).toBeVisible();
});
