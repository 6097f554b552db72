// Stepping through code: the learner's own, a model's, and the file that `fewest trace` writes.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import type { TracePage } from "../src/generated";
import { chooseLanguage, exerciseFile, follow, press } from "./actions";
import { serve } from "./course";
import { inspect } from "./inspect";
import { fewest } from "./player-driver";
import { marked, partsOf, stepThrough } from "./stepper-driver";
import { expect, expectAccessible, keepPictures, test } from "./studio";

test.use({ reducedMotion: "reduce" });

/** For range-jumps. It takes from the wrong end of its queue. */
const STACK = `def minJumps(arr):
    cost = [-1] * len(arr)
    cost[0] = 0
    queue = [0]
    while queue:
        i = queue.pop()
        for j in range(i + 1, min(i + arr[i] + 1, len(arr))):
            if cost[j] == -1:
                cost[j] = cost[i] + 1
                queue.append(j)
    return cost[-1]
`;
const TRAP = "[2,3,1,1,4]";
const MARKUP = "</script><img src=x onerror=alert(1)>";

test("a table is drawn under the cells, and its first wrong cell is marked @full", async ({
  page,
  studio,
}) => {
  await studio.open(page, "#/exercise/range-jumps");
  const stepper = await stepThrough(page, STACK, TRAP);
  await expect(stepper.root.locator(".pl-flag")).toBeVisible();
  await stepper.button("First wrong cell").click();
  await expect(stepper.sentence).toContainText("cost[4] became 3, but index 4 can be reached in 2");
  await expect(stepper.lane("cost")).toHaveText(["0", "1", "1", "2", "3"]);
  await expect(stepper.lane("queue")).toHaveText(["", "●", "", "", ""]);
  await expect(stepper.pointers).toHaveText(["i", "j"]);
  await expect(stepper.root.locator("[data-wrong] + text")).toHaveText("3");
  await expect(stepper.value("cost").locator("mark")).toHaveText("3");
  await inspect(page, "step-row");

  await stepper.button("Step back").click();
  await expect(stepper.root.locator("[data-wrong]")).toHaveCount(0);
  await stepper.button("Previous pass of this line").click();
  await expect(stepper.litInEditor).toContainText("cost[j] = cost[i] + 1");
  await expect(stepper.value("j")).toHaveText("3");
  await stepper.root.getByLabel("Speed").selectOption("256");
  await stepper.button("Play").click();
  await expect(stepper.sentence).toHaveText("Wrong: returned 3, expected 2.");
  await follow(page, "Problem");
  await expect(stepper.litInEditor).toHaveCount(0);
});

test("the state is drawn on the board, and the lit line is kept in view @full", async ({
  page,
  studio,
}) => {
  await studio.open(page, "#/exercise/chutes");
  const source = "#\n".repeat(60) + exerciseFile("chutes", "model.py");
  const board = "[[-1,-1,-1,-1],[-1,2,-1,-1],[-1,-1,-1,-1],[-1,-1,11,-1]]";
  const stepper = await stepThrough(page, source, board);
  await stepper.scrubber.fill("48");
  await expect(stepper.litInEditor).toBeInViewport();
  await expect(stepper.root.getByLabel("On the tiles")).toHaveValue("turns");
  await expect(stepper.root.locator(".st-entry").first()).toHaveText("0");
  await expect(stepper.root.locator(".st-entry", { hasText: "-1" })).toHaveCount(0);
  await expect(stepper.root.getByRole("img", { name: /tile at tile \d/ })).toBeVisible();
  await expect(stepper.root.locator("[data-position][data-state=frontier]")).not.toHaveCount(0);
  await inspect(page, "step-board");

  await page.setViewportSize({ width: 390, height: 844 });
  await stepper.box.press("Enter");
  await expect(stepper.root).toBeFocused();
  const line = await stepper.litInPane.boundingBox();
  const controls = await stepper.root.locator(".st-footer").boundingBox();
  expect(line && line.y + line.height).toBeLessThan(controls?.y ?? 0);
});

test("a table's filler is the one that the code gives it, and a huge one reads as ∞", async ({
  page,
  studio,
}) => {
  await studio.open(page, "#/exercise/range-jumps");
  const source = STACK.replace("[-1] * len(arr)", "[0] * len(arr)\n    cost[:] = [-1] * len(arr)");
  const input = JSON.stringify([1, 1, ...Array(10).fill(0)]);
  const stepper = await stepThrough(page, source.replaceAll(/(?<!cost\[)-1/g, "2**31 - 1"), input);
  await stepper.button("Last step").click();
  await expect(stepper.lane("cost")).toHaveText(["0", "1", "2", ...Array(9).fill("∞")]);
  await expect(stepper.root.locator("[data-unset]")).toHaveText(Array(9).fill("∞"));
});

test("calls, endless loops and refusals are told in the page's terms @full", async ({
  page,
  studio,
}) => {
  await studio.open(page, "#/exercise/range-jumps");
  const recursive = `def walk(i):\n    text = "${MARKUP}"\n    return i and walk(i - 1)\ndef minJumps(arr):\n    return walk(2)`;
  const stepper = await stepThrough(page, recursive, "[1,1]");
  await stepper.scrubber.fill("4");
  await expect(stepper.root.locator(".st-calls")).toHaveText("minJumps › walk › walk");
  await expect(stepper.root.locator(".st-depth")).toHaveText("depth 3");
  await expect(stepper.value("text")).toContainText(MARKUP);

  await stepThrough(
    page,
    "def minJumps(arr):\n    i = 0\n    while i < 1:\n        i += arr[i]\n",
    "[0,1]",
  );
  await stepper.button("Stopped").click();
  await expect(stepper.sentence).toContainText("It goes round these lines: 3 and 4.");
  await expect(page.locator(".cm-gutterElement.cm-circled")).toHaveText(["3", "4"]);
  await expectAccessible(page);
  await keepPictures(page, "step-endless");

  await stepThrough(page, "def minJumps(arr):\n    return (", "[1,1]");
  await expect(stepper.message).toContainText("The code does not compile");
  await expect(marked(page)).toHaveText(["2"]);
  await expectAccessible(page);
  await keepPictures(page, "step-refused");
  await stepThrough(page, STACK, JSON.stringify(Array(900).fill(1)));
  await expect(stepper.message).toContainText("900");
  await expect(stepper.root).toBeHidden();
});

/** Makes the built-in exercises like a teacher's, which has a model and no animation. */
function withoutAnimations(page: Page) {
  return page.route("**/api/catalog", async (route) => {
    const json = await (await route.fetch()).json();
    for (const exercise of json.exercises) exercise.isAnimated = false;
    await route.fulfill({ json });
  });
}

test("an exercise with no animation plays its model, once it is asked to", async ({
  page,
  studio,
}) => {
  await withoutAnimations(page);
  await studio.open(page, "#/exercise/find-zero/watch");
  const stepper = partsOf(page);
  await expect(stepper.message).toContainText("gives the method away");
  await expect(stepper.root).toBeHidden();
  await press(page, "Show the model at work");
  await expect(stepper.litInPane).toBeVisible();
  const model = exerciseFile("find-zero", "model.py").trimEnd().split("\n");
  expect(await stepper.code.locator("li").allTextContents()).toEqual(model);
  await page.keyboard.press("End");
  await expect(stepper.sentence).toHaveText("Right: returned true.");
  await expect(stepper.litInEditor).toHaveCount(0);
});

test("a model is played in the learner's language, with or without a picture @full", async ({
  page,
  studio,
}) => {
  await withoutAnimations(page);
  const stepper = partsOf(page);
  for (const [exercise, language, opening, pictures] of [
    ["binary-hops", "JavaScript", "{", 1],
    ["flip-grid", "Python", "def ", 0],
  ] as const) {
    await studio.open(page, `#/exercise/${exercise}/watch`);
    await chooseLanguage(page, language);
    await press(page, "Show the model at work");
    await expect(stepper.code).toContainText(opening);
    await expect(stepper.root.locator(".pl-drawing:visible")).toHaveCount(pictures);
    await stepper.scrubber.fill("12");
    await keepPictures(page, `model-${exercise}`);
  }
  await inspect(page, "model");
});

test("the file of a trace steps from disk, offline, and its text stays text @full", async ({
  page,
}, info) => {
  const [solution, file] = [info.outputPath("jumps.py"), info.outputPath("steps.html")];
  writeFileSync(solution, `# fewest v1: range-jumps\n# ${MARKUP}\n${STACK}`);
  fewest("trace", solution, TRAP, "--html", file);
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(file).href);
  const stepper = partsOf(page);
  await expect(stepper.code).toContainText(MARKUP);
  await page.keyboard.press("ArrowRight");
  await expect(stepper.litInPane).toContainText("cost[0] = 0");
  await stepper.button("First wrong cell").click();
  await expect(stepper.lane("cost")).toHaveText(["0", "1", "1", "2", "3"]);
  await inspect(page, "step-file");
});

test("skipped steps are shown, counted, and not put down to a line", async ({ page }, info) => {
  const [solution, file] = [info.outputPath("jumps.py"), info.outputPath("steps.html")];
  writeFileSync(solution, `# fewest v1: range-jumps\n${STACK}`);
  fewest("trace", solution, TRAP, "--html", file);
  const skipSome = (_: string, opening: string, data: string) => {
    const { source, recording }: TracePage = JSON.parse(data);
    recording.steps.splice(5, 7);
    Object.assign(recording.steps[5] ?? {}, { skipped: 12_000 });
    if (recording.departure) recording.departure.step -= 7;
    return opening + JSON.stringify({ source, recording });
  };
  writeFileSync(file, readFileSync(file, "utf8").replace(/(id="recording">)([^<]*)/, skipSome));
  await page.goto(pathToFileURL(file).href);
  const stepper = partsOf(page);
  const count = stepper.root.locator(".pl-count");
  const kept = Number(await stepper.scrubber.getAttribute("max")) + 1;
  await expect(count).toHaveText(`1 / 12,0${kept}`);
  await expect(stepper.root.locator(".st-break")).toHaveCount(1);

  await stepper.button("12,000 steps skipped").click();
  await expect(count).toHaveText(`12,006 / 12,0${kept}`);
  await expect(stepper.scrubber).toHaveAttribute(
    "aria-valuetext",
    /^Step 12,006 .* skipped steps$/,
  );
  await expect(stepper.sentence).toHaveText(/^After 12,000 skipped steps, the run is in minJumps/);
  await expect(stepper.lane("cost")).toHaveText(["0", "1", "1", "-1", "-1"]);
  await expect(stepper.root.locator("[data-changed]")).toHaveCount(0);
  await inspect(page, "step-gap");
  await stepper.button("Step back").click();
  await expect(count).toHaveText(`5 / 12,0${kept}`);
  await stepper.scrubber.fill("6");
  await expect(stepper.sentence).toContainText("Line 11 changed queue.");
});

const WALK = `def is_open(maze, row, col):
    return 0 <= row < len(maze) and 0 <= col < len(maze[0]) and maze[row][col] != "#"

def walk(maze):
    wall = "#  1"
    dist = [[-1] * len(maze[0]) for _ in maze]
    dist[0][0] = 0
    queue = [(0, 0)]
    while queue:
        r, c = queue.pop(0)
        for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if is_open(maze, nr, nc) and dist[nr][nc] < 0:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    return dist[-1][-1]
`;
const MAZE = {
  "exercise.toml": `version = 1
title = "Maze"
function = "walk"
returns = "int"
random_cases = 10
examples = [{ arguments = [["..", "#."]] }]
parameters = [{ name = "maze", type = "string[]", length = [1, 9], width = [1, 9], alphabet = ".#<" }]`,
  "statement.md": "Cross the maze.",
  "model.py": WALK,
};

test("a teacher's grid is drawn, and stays drawn in a helper", async ({ page, startStudio }) => {
  const studio = await startStudio(0, serve("maze", MAZE));
  await studio.open(page, "#/exercise/maze");
  const stepper = await stepThrough(page, WALK, '["...#.",".#...",".<.#."]');
  await expect(stepper.root.locator(".pl-value")).toHaveText([..."...#..#....<.#."]);
  await expect(stepper.root.locator(".st-shade")).toHaveCount(3);
  await stepper.scrubber.fill("1");
  await expect(stepper.sentence).toContainText('set wall to "#  1"');
  expect(await stepper.value("wall").locator(".st-string").innerText()).toBe('"#  1"');

  await stepper.scrubber.fill("27");
  await expect(stepper.root.locator(".st-calls")).toHaveText("walk › is_open");
  await expect(stepper.root.locator(".st-entry")).toHaveText(["0", "1", "1"]);
  await expect(stepper.root.locator("[data-position='1']")).toHaveAttribute(
    "data-state",
    "frontier",
  );
  await expect(stepper.root.getByRole("img", { name: /\(r,c\) at row 1, column 0/ })).toBeVisible();
  await inspect(page, "step-grid");

  // The cells are now narrower than the names on them.
  await stepThrough(page, WALK, JSON.stringify(Array(9).fill(".".repeat(9))));
  await stepper.scrubber.fill("13");
  await expect(stepper.pointers).toHaveText(["(r,c)", "(nr,nc)", "(row,col)"]);
  const overlaps = await stepper.pointers.evaluateAll((tags) => {
    const boxes = tags.map((it) => it.getBoundingClientRect());
    const meet = (a: DOMRect, b: DOMRect) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes.filter((a) => boxes.some((b) => meet(a, b))).length;
  });
  expect(overlaps).toBe(0);
});
