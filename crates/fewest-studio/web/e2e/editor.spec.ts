// Run, Submit and their results, around the editor.

import {
  chooseLanguage,
  editor,
  exerciseFile,
  expectVerdict,
  ownInput,
  press,
  result,
  showOwnInput,
  submit,
  versions,
  write,
} from "./actions";
import { expect, test } from "./studio";

const RANGE = "#/exercise/range-jumps/code";

test("a failing case joins an own input of any form", async ({ page, studio }) => {
  await studio.open(page, RANGE);
  const box = await showOwnInput(page);
  await submit(page, "def minJumps(arr): return 7", "Wrong answer");
  const failing = await result(page).locator(".literal").innerText();
  const most = Array.from({ length: 20 }, (_, reach) => `[${reach},9,9]`);
  for (const [typed, cases, setAside] of [
    ["Example 1:\nInput: nums = [2,3,1,1,4]\nOutput: 2", ["[2,3,1,1,4]"], false],
    ["reach\n5\n3\n1", ["[5,3,1]"], false],
    [`[4,4]\n${failing}`, ["[4,4]"], false],
    ["[1, oops", [], true],
    [most.join("\n"), most.slice(0, -1), true],
  ] as const) {
    await box.fill(typed);
    await press(page, "Use as my input");
    await expect(box).toHaveValue([failing, ...cases].join("\n"));
    await expect(page.getByText("is under Earlier inputs")).toHaveCount(Number(setAside));
  }
  await press(page, "Run");
  await expectVerdict(page, "Right on 0 of 20 cases");
  expect(await versions(page, "Earlier inputs")).toContain("[1, oops");
});

test("a double click on Submit submits, even with Cancel under the pointer", async ({
  page,
  studio,
}) => {
  await studio.open(page, RANGE);
  await write(page, "def minJumps(arr): return 7");
  const held = new Promise<() => Promise<void>>((resolve) => {
    void page.route("**/api/submit", (route) => resolve(() => route.continue()));
  });
  await page.getByRole("button", { name: "Submit" }).dblclick();
  await page.getByRole("button", { name: "Cancel" }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await (await held)();
  await expectVerdict(page, "Wrong answer");
});

test("the editor's keys work in the input box", async ({ page, studio }) => {
  await studio.open(page, RANGE);
  await write(page, "def minJumps(arr): return 1");
  await (await showOwnInput(page)).fill("[1,1]");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expectVerdict(page, "Right on 1 of 1 case");
  await page.keyboard.press("ControlOrMeta+Shift+Enter");
  await expectVerdict(page, "Wrong answer");
  await expect(ownInput(page)).toHaveValue("[1,1]");
});

test("a word that is left out of an input gets a note", async ({ page, studio }) => {
  await studio.open(page, RANGE);
  await (await showOwnInput(page)).fill("Monday\n5\n3");
  await press(page, "Run");
  await expectVerdict(page, /Right on . of 1 case/);
  await expect(result(page)).toContainText("`Monday` is read as a header");
});

test("prints are in sight without a click or a scroll", async ({ page, studio }) => {
  await studio.open(page, "#/exercise/chutes/code");
  await write(page, "def fewestRolls(board):\n    if len(board) != 3: print('seen')\n    return 7");
  const boards = [3, 2, 4].map((side) => Array(side).fill(Array(side).fill(-1)));
  await (await showOwnInput(page)).fill(boards.map((it) => JSON.stringify(it)).join("\n"));
  const prints = result(page).locator(".printed");
  for (const size of [
    { width: 1366, height: 650 },
    { width: 390, height: 844 },
  ]) {
    await page.setViewportSize(size);
    await press(page, "Run");
    await expectVerdict(page, "Right on 0 of 3 cases");
    await expect(prints.first()).toBeInViewport({ ratio: 0.9 });
    await expect(prints.last()).toBeVisible();
    await expect(prints).toHaveCount(2);
    await press(page, "Submit");
    await expectVerdict(page, "Wrong answer");
    await expect(prints).toBeInViewport({ ratio: 0.9 });
  }
});

test("a verdict does not stand for other code", async ({ page, studio }) => {
  const accepted = result(page).getByRole("heading", { name: "Accepted" });
  await studio.open(page, RANGE);
  await submit(page, exerciseFile("range-jumps", "model.py"), "Accepted");
  await chooseLanguage(page, "Rust");
  await expect(accepted).toBeHidden();
  await chooseLanguage(page, "Python");
  await expect(accepted).toBeVisible();
  await editor(page).press("#");
  await expect(accepted).toBeHidden();
  await expect(result(page)).toContainText("not the code that was judged");

  await submit(page, "def minJumps(arr): return 7", "Wrong answer");
  await expect(result(page).locator(".caution")).toBeHidden();
  await press(page, "Reset");
  await expect(result(page)).toContainText("code has changed");
  await expectVerdict(page, "Wrong answer");
});

test("an input that `jump` is not given keeps its number", async ({ page, studio }) => {
  await studio.open(page, RANGE);
  await write(page, "def jump(nums): return 1");
  const box = await showOwnInput(page);
  await box.fill("[0,1]\n[1,1]");
  await press(page, "Run");
  await expectVerdict(page, "Right on 1 of 1 case");
  await expect(result(page).locator(".skipped, summary")).toHaveText([
    /^Case 1Skipped/,
    /^Case 2Right/,
  ]);
  await box.fill("[0,1]");
  await press(page, "Run");
  await expectVerdict(page, "Not run");
  await expect(result(page)).toContainText("inputs that have no route");
});

for (const [title, extension] of [
  ["TypeScript", "ts"],
  ["Go", "go"],
  ["C", "c"],
  ["C#", "cs"],
] as const) {
  test(`${title} is highlighted and judged, and offers steps @full`, async ({ page, studio }) => {
    await studio.open(page, RANGE);
    await chooseLanguage(page, title);
    const keyword = editor(page).locator("span", { hasText: /^return$/ });
    const colour = (element: Element) => getComputedStyle(element).color;
    expect(await keyword.evaluate(colour)).not.toBe(await editor(page).evaluate(colour));
    await press(page, "Submit");
    await expectVerdict(page, "Wrong answer");
    const step = result(page).getByRole("button", { name: "Step through my code" });
    await expect(step).toBeVisible();
    await submit(page, exerciseFile("range-jumps", `model.${extension}`), "Accepted");
  });
}
