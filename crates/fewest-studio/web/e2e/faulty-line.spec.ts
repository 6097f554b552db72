// The search for the faulty line, and the marks in the editor.

import type { Located } from "../src/generated/Located";
import {
  editor,
  exerciseFile,
  expectVerdict,
  follow,
  press,
  result,
  submit,
  write,
} from "./actions";
import { inspect } from "./inspect";
import { holdSearches, marked, partsOf, searchEnded } from "./stepper-driver";
import { expect, expectAccessible, keepPicture, test } from "./studio";

const ALWAYS = "def canJump(nums):\n    answer = True\n    return answer\n";
const FOUND: Located = {
  kind: "found",
  finding: ["The fault is at line ", 2, "."],
  lines: [2],
  edits: [{ place: ["line ", 2], removed: ["    answer = True"], added: ["    answer = '<b>'"] }],
};

test.use({ searches: true });

test("the mark follows edits made before and after it, and goes with its line", async ({
  page,
  studio,
}) => {
  const answer = await holdSearches(page);
  await studio.open(page, "#/exercise/can-finish");
  await submit(page, ALWAYS, "Wrong answer");
  await expect(result(page)).toContainText("Searching for the faulty line");
  await editor(page).press("ControlOrMeta+Home");
  await page.keyboard.insertText("# one\n# two\n");
  await answer(FOUND);
  await expect(marked(page)).toHaveText(["4"]);
  await page.keyboard.insertText("\n");
  await expect(marked(page)).toHaveText(["5"]);
  await press(page, "Show the edit");
  await expect(result(page).locator("ins")).toHaveText("+ answer = '<b>'");

  await press(page, "Run");
  await expectVerdict(page, /examples/);
  await expect(marked(page)).toHaveText(["5"]);
  await page.locator(".cm-line.cm-marked").click();
  await page.keyboard.press("ControlOrMeta+Shift+k");
  await expect(editor(page)).not.toContainText("= True");
  await expect(marked(page)).toHaveCount(0);
});

test("a finding is shown at its line, and the report ends with the next step", async ({
  page,
  studio,
}) => {
  const answer = await holdSearches(page);
  await studio.open(page, "#/exercise/can-finish");
  const source = "def canJump(nums):\n    if nums == [0, 0]:\n        return False\n    far = 0\n";
  await submit(page, source, "Wrong answer");
  await expect(result(page)).toContainText("runs past its end after line 4");
  await expect(marked(page)).toHaveText(["4"]);
  await answer(FOUND);
  await expect(result(page).locator(".next-step")).toContainText("Next, mend the code");
});

test("a time-out is searched too", async ({ page, studio }) => {
  const answer = await holdSearches(page);
  await studio.open(page, "#/exercise/can-finish");
  await submit(page, "def canJump(nums):\n    while True: pass\n", "Never ends");
  await answer(FOUND);
  await expect(result(page).locator(".search")).toContainText("The fault is at line 2.");
  await expect(marked(page)).toHaveText(["2"]);
});

test("a search can be cancelled, and one that finds nothing guesses nothing @full", async ({
  page,
  studio,
}) => {
  const answer = await holdSearches(page);
  const hangUp = () => page.waitForEvent("requestfailed", (it) => it.url().endsWith("/locate"));
  const search = result(page).locator(".search");
  const startSearch = async (start: () => Promise<void>) => {
    await Promise.all([page.waitForRequest("**/api/locate"), start()]);
    await expect(search).toContainText("Searching");
  };
  await studio.open(page, "#/exercise/can-finish");
  await startSearch(() => submit(page, ALWAYS, "Wrong answer"));
  await expectAccessible(page);
  await Promise.all([hangUp(), press(page, "Cancel the search")]);
  await expect(search).toContainText("was cancelled");

  for (const kind of ["not-found", "skipped"] as const) {
    await startSearch(() => press(page, kind === "skipped" ? "Submit" : "Search again"));
    await answer({ kind, reason: `The <i>reason</i> for ${kind}.` });
    await expect(search).toHaveText(`The <i>reason</i> for ${kind}.`);
    await expect(marked(page)).toHaveCount(0);
  }

  await startSearch(() => press(page, "Submit"));
  await Promise.all([hangUp(), startSearch(() => press(page, "Submit"))]);
  await Promise.all([hangUp(), follow(page, "Progress")]);
});

test("an error's line is marked until the code is replaced @full", async ({ page, studio }) => {
  await holdSearches(page);
  await studio.open(page, "#/exercise/can-finish");
  await submit(page, "def canJump(nums):\n    return nums[len(nums)]\n", "Crashed");
  await expect(result(page).locator(".pattern")).toContainText("Right on 0 of");
  await expect(page.locator(".cm-line.cm-marked")).toHaveAttribute("data-note", "crashed here");
  await result(page).getByRole("button", { name: "Step through my code" }).click();
  await partsOf(page).button("Crashed").click();
  await expect(partsOf(page).sentence).toContainText("IndexError");
  await expect(marked(page)).toHaveText(["2"]);
  await press(page, "Reset");
  await expect(marked(page)).toHaveCount(0);

  await write(page, "\n\ndef canJump(nums)\n    return True\n");
  await press(page, "Run");
  await expectVerdict(page, "Compile error");
  await expect(marked(page)).toHaveText(["3"]);
  await write(page, "\n\ndef canJump(nums):\n    return True\n");
  await expect(marked(page)).toHaveCount(0);
});

test("the README's picture: the faulty line beside the first wrong cell @full", async ({
  page,
  studio,
}) => {
  await page.setViewportSize({ width: 1440, height: 950 });
  await studio.open(page, "#/exercise/value-jumps");
  const stack = exerciseFile("value-jumps", "model.py").replace("popleft", "pop");
  await submit(page, stack, "Wrong answer");
  await searchEnded(page);
  await result(page).getByRole("button", { name: "Step through my code" }).click();
  const stepper = partsOf(page);
  await stepper.button("First wrong cell").click();
  await expect(stepper.sentence).toContainText("became 3, but index 4 can be reached in 2");
  await expect(stepper.litInEditor).toBeInViewport();
  await expect(page.locator(".cm-line.cm-marked")).toHaveText("index = queue.pop()");
  await page.mouse.move(0, 0);
  await keepPicture(page, "studio");

  await press(page, "Show the edit");
  await page.goto(`${studio.origin}/#/exercise/value-jumps/code`);
  await expect(result(page).locator("ins")).toContainText("index = queue.");
  await inspect(page, "faulty-line");
});

test("the edit outlasts a run of other code, and gives the line's present number", async ({
  page,
  studio,
}) => {
  const answer = await holdSearches(page);
  const search = result(page).locator(".search");
  await studio.open(page, "#/exercise/can-finish");
  await submit(page, ALWAYS, "Wrong answer");
  await answer(FOUND);
  await press(page, "Show the edit");
  await editor(page).press("ControlOrMeta+Home");
  await page.keyboard.insertText("print(1)\n");
  await expect(search).toContainText(/The fault is at line 3.*Line 3- answer/);
  await press(page, "Run");
  await expectVerdict(page, /examples/);
  await expect(search).toContainText(/The fault is at line 3.*Line 3- answer/);

  await page.locator(".cm-line.cm-marked").click();
  await page.keyboard.type(" and nums[0] > 0");
  await press(page, "Run");
  await expect(search).toContainText(/has changed since.*Line 3- answer/);
  await expect(marked(page)).toHaveCount(0);
});

test("a search of earlier code points at no line under a later result", async ({
  page,
  studio,
}) => {
  const answer = await holdSearches(page);
  const search = result(page).locator(".search");
  await studio.open(page, "#/exercise/can-finish");
  await submit(page, ALWAYS, "Wrong answer");
  await editor(page).press("ControlOrMeta+Home");
  await page.keyboard.press("End");
  await page.keyboard.insertText("\n    if nums[0] == 3: return False");
  await press(page, "Run");
  await expectVerdict(page, /examples/);
  await answer(FOUND);
  await expect(search).toContainText("has changed since");
  await expect(search).not.toContainText("The fault is");
  await expect(marked(page)).toHaveCount(0);

  await write(page, "\ndef canJump(nums): return False");
  await press(page, "Show the edit");
  await expect(search).toContainText("Line 2 of the code that you submitted");
});
