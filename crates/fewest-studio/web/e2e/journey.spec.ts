// A learner's whole way through each main puzzle, with the real judge.

import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page, TestInfo } from "@playwright/test";
import {
  BUILT_IN,
  chooseLanguage,
  editor,
  exerciseFile,
  expectVerdict,
  follow,
  press,
  result,
  submit,
  write,
} from "./actions";
import { partsOf } from "./player-driver";
import { marked, searchEnded, partsOf as stepperOf } from "./stepper-driver";
import { expect, expectAccessible, Studio, test } from "./studio";

/** Each mistake is one edit to the model solution. */
const MISTAKES = {
  chutes: ["if turns[end] == -1:", "if end >= landing and turns[end] == -1:", /down/],
  "value-jumps": ["(index - 1, index + 1,", "(index + 1,", /i ?- ?1|back|left/],
  "range-jumps": ["if farthest == index:", "if False:", /-1|zero|0|reach/],
} as const;

for (const [exercise, [right, wrong, diagnosis]] of Object.entries(MISTAKES)) {
  const tag = exercise === "chutes" ? "" : " @full";
  test(`${exercise}: read, watch, fail, watch the failure, pass, reload${tag}`, async ({
    page,
    studio,
  }) => {
    await studio.open(page);
    await page.locator(`.cards a[href$="/${exercise}"]`).click();
    await expect(page.locator(".panel:visible").getByText("Return the fewest")).toBeVisible();
    await expect(page.locator(".hints li")).toHaveCount(0);
    await press(page, "Show hint 1 of 4");
    await expect(page.locator(".hints li")).toHaveCount(1);

    await press(page, "Watch example 1");
    const scrubber = page.getByRole("slider");
    await expect.poll(async () => Number(await scrubber.inputValue())).toBeGreaterThan(1);
    await page.keyboard.press("Space");
    const paused = Number(await scrubber.inputValue());
    await page.keyboard.press("ArrowLeft");
    await expect(scrubber).toHaveValue(String(paused - 1));

    await follow(page, "Lesson");
    await page.locator(".panel:visible summary", { hasText: "Python" }).click();
    expect(await page.locator(".panel:visible .fold pre").textContent()).toBe(
      exerciseFile(exercise, "slow.py").trimEnd(),
    );

    const model = exerciseFile(exercise, "model.py");
    expect(model).toContain(right);
    await submit(page, model.replace(right, wrong), "Wrong answer");
    await expect(result(page).locator(".diagnosis")).toContainText(diagnosis);
    const shrunk = JSON.parse(await result(page).locator(".literal").innerText());
    const expected = await result(page).locator(".answer").first().innerText();

    const asked = page.waitForRequest("**/api/scene");
    await press(page, "Play this case");
    expect(JSON.parse((await asked).postDataJSON().input)).toEqual(shrunk);
    await partsOf(page).settled();
    await expect(scrubber).not.toHaveValue("0");
    await page.keyboard.press("End");
    await expect(page.locator(".pl-answer")).toContainText(
      expected === "-1" ? "No route" : `Fewest: ${expected} `,
    );
    await expect(page.getByText("The case that broke your solution")).toBeVisible();
    await press(page, "Random");
    await expect(page.getByText("The case that broke your solution")).toBeHidden();

    await press(page, "Use as my input");
    await press(page, "Run");
    await expectVerdict(page, "Right on 0 of 1 case");
    const resubmitted = page.waitForRequest("**/api/submit");
    await submit(page, model, "Accepted");
    expect(JSON.parse((await resubmitted).postDataJSON().failed_case.shrunk)).toEqual(shrunk);

    await page.reload();
    await expect(editor(page)).toContainText(right);
    await follow(page, "Exercises");
    await expect(page.locator(".cards li", { hasText: "Accepted" })).toHaveCount(1);
    await follow(page, "Progress");
    await expect(
      page.getByText(`1 of ${BUILT_IN.length} exercises accepted, in 2 submissions.`),
    ).toBeVisible();
    await expect(page.getByRole("link", { name: /in Python: accepted/ })).toHaveAttribute(
      "href",
      new RegExp(exercise),
    );
  });
}

/** For can-finish. It jumps the wrong way. */
const JUMPS_BACK = `def canJump(nums):
    far = 0
    for i in range(len(nums)):
        if i > far:
            return False
        far = max(far, i - nums[i])
    return True
`;

test.describe(() => {
  test.use({ searches: true });

  test("from a wrong answer to the marked line, through the code, and on to accepted", async ({
    page,
    studio,
  }) => {
    await studio.open(page, "#/exercise/can-finish");
    await submit(page, JUMPS_BACK, "Wrong answer");
    await expect(result(page).locator(".pattern")).toHaveText(
      /^Right on [\d,]+ of [\d,]+ cases; every/,
    );
    const search = result(page).locator(".search");
    await searchEnded(page);
    await expect(search).toContainText(
      "The fault is at line 6. A small edit there makes the file pass every case.",
    );
    await expect(marked(page)).toHaveText(["6"]);
    await expect(page.locator(".cm-underlined").first()).toContainText("far = ");
    await expect(search).not.toContainText("nums");

    await result(page).getByRole("button", { name: "Step through my code" }).click();
    const stepper = stepperOf(page);
    await expect(stepper.litInEditor).toHaveText("far = 0");
    for (const line of ["for i in", "if i > far", "far = max"]) {
      await page.keyboard.press("ArrowRight");
      await expect(stepper.litInEditor).toContainText(line);
    }
    await stepper.button("Step back").click();
    await expect(stepper.litInEditor).toContainText("if i > far");
    await expect(stepper.changed).toHaveText(["i"]);
    await expect(stepper.pointers.filter({ hasText: /\bi\b/ })).toHaveCount(1);
    await page.keyboard.press("End");
    await expect(stepper.sentence).toHaveText("Wrong: returned false, expected true.");

    await press(page, "Show the edit");
    await expect(search.locator("del")).toHaveText("- far = max(far, i - nums[i])");
    await expect(search.locator("ins")).toHaveText("+ far = max(far, i + nums[i])");
    await expectAccessible(page);

    await press(page, "Go to line 6");
    await page.keyboard.press("End");
    for (const _ of "- nums[i])") await page.keyboard.press("Backspace");
    await page.keyboard.insertText("+ nums[i])");
    await expect(stepper.message).toContainText("The code has changed");
    await expect(stepper.litInEditor).toHaveCount(0);
    await expect(stepper.litInPane).toBeVisible();
    await expect(marked(page)).toHaveText(["6"]);
    await press(page, "Submit");
    await expectVerdict(page, "Accepted");
    await expect(marked(page)).toHaveCount(0);
  });
});

test("each exercise shows the judge's own solutions, folded, and plays by its rules @full", async ({
  page,
  studio,
}) => {
  const everywhere = ["py", "java", "js", "cpp", "rs"];
  const relatives = /can-finish|find-zero|open-lock|flip-grid|binary-hops|way-home|videos|swaps/;
  await studio.open(page);
  const cards = page.locator(".cards a");
  await expect(cards).toHaveCount(BUILT_IN.length);
  for (const href of await cards.evaluateAll((all) =>
    all.map((it) => it.getAttribute("href") ?? ""),
  )) {
    await page.goto(`${studio.origin}/${href}/solutions`);
    const panel = page.locator(".panel:visible");
    const files = relatives.test(href) ? everywhere : [...everywhere, "ts", "go", "c", "cs"];
    await expect(panel.locator("summary")).toHaveCount(files.length);
    await expect(panel.locator("pre")).toHaveCount(0);
    for (const summary of await panel.locator("summary").all()) await summary.click();
    await expect(panel.locator("pre")).toHaveCount(files.length);
    const models = files.map((it) => exerciseFile(href.split("/")[2], `model.${it}`).trimEnd());
    expect(await panel.locator("pre").allTextContents()).toEqual(models);

    await follow(page, "Problem");
    if (relatives.test(href) || href.includes("count-jumps")) continue;
    const route = await page.locator(".example dd").nth(2).innerText();
    await follow(page, "Watch");
    await press(page, "Show answer");
    await expect(page.locator(".pl-answer")).toContainText(
      `Fewest: ${route.split("→").length - 1} `,
    );
  }
});

test("Run takes the learner's own input in any form, and says what is wrong with it", async ({
  page,
  studio,
}) => {
  await studio.open(page, "#/exercise/range-jumps");
  await chooseLanguage(page, "JavaScript");
  await write(
    page,
    "function minJumps(arr) { console.log('\\x1b[1msaw\\x1b[0m', arr.length); return 2; }",
  );
  await page.getByRole("combobox", { name: "Input for Run" }).selectOption("own");
  const own = page.getByRole("textbox", { name: "My own input" });
  for (const [input, verdict, evidence] of [
    ["Input: nums = [2,3,1,1,4]\nOutput: 2", "Right on 1 of 1 case", "saw 5"],
    ["[1,1,1]\n[1,1]", "Right on 1 of 2 cases", "saw 2"],
    ["[1, 2.5]", "Not run", "2.5"],
    ["[1,1]\n[1, 99999]", "Not run", /limits: in case 2/],
    ["[1] ".repeat(21), "Not run", "at most 20"],
  ] as const) {
    await own.fill(input);
    await press(page, "Run");
    await expect(result(page)).toContainText(evidence);
    await expectVerdict(page, verdict);
  }
});

test("a crash leads to its line, in its own language", async ({ page, studio }) => {
  await studio.open(page, "#/exercise/value-jumps");
  await submit(page, "def minJumps(arr):\n    n = len(arr)\n    return arr[n]\n", "Crashed");
  await chooseLanguage(page, "Rust");
  await press(page, "Go to line 3");
  await expect(editor(page)).toBeFocused();
  await expect(page.locator(".cm-activeLine")).toHaveText("return arr[n]");
});

test("a language that the machine lacks says what to install", async ({ page }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  const studio = await Studio.start(0, { PATH: info.outputDir });
  try {
    await studio.open(page, "#/exercise/chutes");
    await expect(page.getByText("cannot run Python yet: install")).toBeVisible();
    await press(page, "Submit");
    await expect(result(page)).toContainText("python3 is not on the PATH");
  } finally {
    await studio.stop();
  }
});

/** Submits a solution that never ends, and returns a test of whether its process is still there. */
async function startEndless(page: Page, info: TestInfo) {
  const note = `process-${process.pid}-${info.testId}`;
  const announce = `open("${note}", "w").write(str(os.getpid()))`;
  await write(page, `import os, time\n${announce}\ntime.sleep(600)\ndef minJumps(arr): return 0`);
  await press(page, "Submit");
  // It can write only in its own folder.
  const id = () => {
    const file = readdirSync(tmpdir())
      .map((folder) => join(tmpdir(), folder, note))
      .find((path) => existsSync(path));
    return file ? Number(readFileSync(file, "utf8")) : 0;
  };
  await expect.poll(id, { timeout: 60_000 }).toBeGreaterThan(0);
  const first = id();
  return () => {
    try {
      return process.kill(first, 0);
    } catch {
      return false;
    }
  };
}

for (const [way, leave] of Object.entries({
  Cancel: async (page: Page) => {
    await press(page, "Cancel");
    await expectVerdict(page, "Cancelled");
  },
  "leaving the exercise": (page: Page) => follow(page, "Progress"),
  "closing the tab": (page: Page) => page.close(),
})) {
  test(`${way} ends the solution's process`, async ({ page, studio }, info) => {
    await studio.open(page, "#/exercise/range-jumps");
    const isRunning = await startEndless(page, info);
    expect(isRunning()).toBe(true);
    await expect(result(page)).not.toContainText("Compiling");
    await leave(page);
    await expect.poll(isRunning, { timeout: 3000 }).toBe(false);
  });
}

test("the route beside a case is the one that the player walks", async ({ page, studio }) => {
  await studio.open(page, "#/exercise/count-jumps");
  await expect(page.locator(".case").first()).toContainText("0 → 1 → 3");
  await press(page, "Watch example 1");
  await press(page, "Last step");
  const walked = page.getByRole("list", { name: "Route" }).getByRole("listitem");
  await expect(walked).toHaveText(["0", "1", "3"]);
});
