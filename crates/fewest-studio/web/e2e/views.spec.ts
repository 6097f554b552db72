// Every view in both themes, wide and on a phone. Set SCREENSHOTS to a folder to keep pictures.

import { readFileSync } from "node:fs";
import {
  exerciseFile,
  expectVerdict,
  follow,
  importFile,
  press,
  result,
  submit,
  write,
} from "./actions";
import { inspect } from "./inspect";
import { expect, test } from "./studio";

test.use({ reducedMotion: "reduce" });

test("the pages", async ({ page, studio }) => {
  await page.goto(`${studio.origin}/#/nowhere`);
  await expect(page.getByText("No route leads here")).toBeVisible();
  await inspect(page, "missing");
  await studio.open(page, "#/play");
  await expect(page.getByRole("slider")).toBeVisible();
  await inspect(page, "playground");
  await follow(page, "Progress");
  const file = readFileSync(new URL("fixtures/export-v1.json", import.meta.url), "utf8");
  await importFile(page, file.replace('"rust"', '"cobol"'));
  await expect(page.getByText("Imported")).toBeVisible();
  await inspect(page, "progress");
  await follow(page, "Exercises");
  await inspect(page, "home");
});

test("an exercise's sections", async ({ page, studio }) => {
  await studio.open(page, "#/exercise/chutes");
  await press(page, "Show hint 1 of 4");
  await page.getByText("A counter races").scrollIntoViewIfNeeded();
  await expect(page.getByText("1 → 3↑11 → 16")).toBeVisible();
  await inspect(page, "problem");
  await follow(page, "Watch");
  await page.getByRole("slider").fill("12");
  await inspect(page, "watch");
  await page.goto(`${studio.origin}/#/exercise/value-jumps/lesson`);
  for (const text of ["Why is it safe", "Python"]) {
    await page.locator(".panel:visible summary", { hasText: text }).click();
  }
  await inspect(page, "lesson");
  await follow(page, "Solutions");
  await page.locator(".panel:visible summary", { hasText: "C++" }).click();
  await inspect(page, "solutions");
});

test("a run, a wrong answer and an acceptance", async ({ page, studio }) => {
  const model = exerciseFile("chutes", "model.py");
  await studio.open(page, "#/exercise/chutes/code");
  await write(page, "def fewestRolls(board):\n    print(len(board))\n    return 1");
  await press(page, "Run");
  await expectVerdict(page, /examples/);
  await inspect(page, "run");
  await submit(
    page,
    model.replace("if turns[end]", "if end >= landing and turns[end]"),
    "Wrong answer",
  );
  await inspect(page, "wrong");
  await press(page, "Play this case");
  await page.getByRole("slider").fill("9");
  await inspect(page, "counterexample");
  await page.goBack();
  await submit(page, model, "Accepted");
  await inspect(page, "accepted");
  await press(page, "Versions");
  await page.getByRole("dialog").locator("summary").nth(1).click();
  await inspect(page, "versions");
  await press(page, "Close");
  await press(page, "Reset");
  await inspect(page, "withdrawn");
});

test("a skipped example, for code that has changed since", async ({ page, studio }) => {
  await studio.open(page, "#/exercise/range-jumps/code");
  await write(page, "def jump(nums): return 2");
  await press(page, "Run");
  await expect(result(page).getByText("Skipped")).toBeVisible();
  await studio.stop();
  await write(page, "def jump(nums): return 3");
  await expect(page.getByText("In this browser only")).toBeVisible();
  await inspect(page, "skipped");
});

test("the other results", async ({ page, studio }) => {
  await studio.open(page, "#/exercise/value-jumps/code");
  await submit(page, "def minJumps(arr):\n    return arr[99]", "Crashed");
  await inspect(page, "crashed");
  await submit(page, "def minJumps(arr):\n    return bytearray(b'x') * 2**30", "Out of memory");
  await inspect(page, "memory");
  await submit(page, exerciseFile("value-jumps", "slow.py"), "Too slow");
  await expect(result(page).locator(".bar").first()).toBeVisible();
  await expect(result(page).locator(".actions button")).toHaveText(["Copy the input"]);
  await inspect(page, "slow");
  await page.getByRole("combobox", { name: "Input for Run" }).selectOption("own");
  await page.getByRole("textbox", { name: "My own input" }).fill("[2, 3, l, 1, 4]");
  await press(page, "Run");
  await expectVerdict(page, "Not run");
  await inspect(page, "refused");
  // Held back, so that the view stays put for as long as it is inspected.
  await page.route("**/api/submit", () => {});
  await press(page, "Submit");
  await expect(result(page).getByRole("progressbar")).toBeVisible();
  await inspect(page, "waiting");
});
