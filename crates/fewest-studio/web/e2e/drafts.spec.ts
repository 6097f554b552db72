// No draft is ever lost.

import { readFileSync } from "node:fs";
import { chooseLanguage, editor, exportFile, follow, press, versions, write } from "./actions";
import { expect, test } from "./studio";

const CHUTES = "#/exercise/chutes";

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
  await page.keyboard.type(" one key at a time");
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
  await context.addInitScript(() => {
    for (const name of ["storage", "focus"]) {
      addEventListener(name, (event) => event.stopImmediatePropagation());
    }
  });
  const second = await context.newPage();
  await studio.open(page, CHUTES);
  await studio.open(second, CHUTES);
  await Promise.all([write(page, "# left"), write(second, "# right")]);
  await page.reload();
  expect((await versions(page)).sort()).toEqual(["# left", "# right"]);
});

test("a full store is reported, and the draft waits for room", async ({ page, studio }) => {
  page.on("dialog", (question) => question.accept());
  await studio.open(page, CHUTES);
  await write(page, "# fits");
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await write(page, "# does not fit");
  await expect(page.getByText("only in this tab")).toBeVisible();
  await expect(page.getByText("Not saved")).toBeVisible();
  await follow(page, "Lesson");
  await page.reload();
  await expect(editor(page)).toHaveText("# does not fit");
  expect(await exportFile(page, "Export now")).toContain("# does not fit");

  await page.evaluate(() => localStorage.removeItem("filler0"));
  await write(page, "# fits again");
  await expect(page.getByText("only in this tab")).toBeHidden();
  expect(await versions(page)).toEqual(["# fits again", "# does not fit", "# fits"]);
});

test("with storage blocked the studio works, and warns before closing", async ({
  page,
  studio,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  const questions: string[] = [];
  page.on("dialog", (question) => {
    questions.push(question.type());
    return question.accept();
  });
  await studio.open(page, CHUTES);
  await write(page, "def fewestRolls(board): return 1");
  await expect(page.getByText("only in this tab")).toBeVisible();
  await page.reload();
  expect(questions).toEqual(["beforeunload"]);
  await expect(editor(page)).toHaveText("def fewestRolls(board): return 1");
  await press(page, "Run");
  await expect(page.getByRole("heading", { name: /examples/ })).toBeVisible();
});

test("what a newer release stored is reported and left alone", async ({ page, studio }) => {
  const newer = JSON.stringify({
    version: 2,
    kind: "draft",
    exercise: "chutes",
    language: "python",
    at: 1,
    source: "v2",
  });
  await studio.open(page, CHUTES);
  await page.evaluate((it) => {
    localStorage.setItem("fewest.entry.newer", it);
    localStorage.setItem("fewest.entry.damaged", "{");
  }, newer);
  await page.reload();
  await expect(page.getByText("cannot be read")).toBeVisible();
  await write(page, "# today");
  await press(page, "Reset");
  expect(await page.evaluate(() => localStorage.getItem("fewest.entry.newer"))).toBe(newer);
  expect(await page.evaluate(() => localStorage.getItem("fewest.entry.damaged"))).toBe("{");
});

test("storage in format 1 still opens", async ({ page, studio }) => {
  const stored = readFileSync(new URL("fixtures/storage-v1.json", import.meta.url), "utf8");
  await page.addInitScript((it) => Object.assign(localStorage, JSON.parse(it)), stored);
  await studio.open(page, CHUTES);
  await expect(editor(page)).toHaveText("// stored");
  await expect(page.getByRole("button", { name: "Show hint 3 of" })).toBeAttached();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("separator")).toHaveAttribute("aria-valuenow", "40");
  await expect(page.locator(".own-input textarea")).toHaveValue("[[-1,3],[-1,-1]]");
  await follow(page, "Progress");
  await expect(page.getByRole("link", { name: /in Java: accepted/ })).toBeVisible();
});
