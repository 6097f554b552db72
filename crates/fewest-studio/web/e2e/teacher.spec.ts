// A teacher's own exercises, served with --exercises.

import { renameSync } from "node:fs";
import {
  editor,
  expectInFolder,
  expectVerdict,
  exportFile,
  follow,
  importFile,
  ownInput,
  press,
  result,
  submit,
  versions,
  write,
} from "./actions";
import { FOUR_SIDES, serve } from "./course";
import { expect, expectAccessible, keepPictures, test } from "./studio";

const MARKUP = "<img src=x onerror=alert(1)>";
const STAYS_TEXT = [
  "<script>alert(1)</script>",
  MARKUP,
  "[run](javascript:alert(1))",
  "[open](data:text/html,hello)",
  "![picture](https://example.invalid/a.png)",
];
const MARKDOWN = STAYS_TEXT.join("\n\n");
const MODEL = "def repeat(word, times):\n    return [word] * times\n";

const REPEAT = {
  "exercise.toml": `version = 1
title = "Repeat ${MARKUP}"
summary = "${MARKUP}"
topics = ["${MARKUP}"]
original = { title = "${MARKUP}" }
function = "repeat"
returns = "string[]"
random_cases = 20
examples = [{ arguments = ["ab", 2], explanation = "${MARKUP}" }]
parameters = [
  { name = "word", type = "string", length = [0, 5], alphabet = "ab" },
  { name = "times", type = "int", values = [1, 3] },
]`,
  "statement.md": `Repeat the **word**.\n\n${MARKDOWN}`,
  "lesson.md": `## Hints\n1. ${MARKUP}\n\n## ${MARKUP}\n${MARKDOWN}\n\n\`\`\`python\n## Kept\n${MODEL}\`\`\``,
  "model.py": MODEL,
};

test("a teacher's text stays text, and work on the exercise is kept", async ({
  page,
  startStudio,
}) => {
  const options = serve("Повтор 100% #1", REPEAT);
  const studio = await startStudio(0, options);
  const made = page.locator("main").locator("img, script, a[href^='javascript'], a[href^='data']");
  await studio.open(page);
  await expect(page.locator(".home h2")).toHaveText(["From your teacher", "The track"]);
  await expect(made).toHaveCount(0);
  await keepPictures(page, "teacher-home");
  await follow(page, `Repeat ${MARKUP}`);

  const panel = page.locator(".panel:visible");
  await expect(panel.locator(".prose").first().locator("p")).toHaveText([
    "Repeat the word.",
    ...STAYS_TEXT,
  ]);
  await expect(panel.locator("dt")).toHaveText(["word", "times", "Answer"]);
  await expect(panel.locator("dd")).toHaveText(['"ab"', "2", '["ab","ab"]']);
  await press(page, "Show hint 1 of 1");
  await expect(page.locator(".hints li")).toHaveText(MARKUP);
  await submit(page, "def repeat(word, times): return [word]", "Wrong answer");
  await expect(result(page).locator("dd")).toHaveText(['""', "2", '["",""]', '[""]']);
  await expectAccessible(page);
  await keepPictures(page, "teacher");
  await press(page, "Use as my input");
  await expect(ownInput(page)).toHaveValue('word = "", times = 2');
  await write(page, MODEL);
  await press(page, "Run");
  await expectVerdict(page, "Right on 1 of 1 case");

  await follow(page, "Lesson");
  await expect(panel.locator("h2")).toHaveText([MARKUP]);
  await expect(panel.locator("p")).toHaveText(STAYS_TEXT);
  await expect(panel.locator(".code-comment")).toHaveText("## Kept");
  await expect(made).toHaveCount(0);
  await expectAccessible(page);
  await keepPictures(page, "teacher-lesson");
  await follow(page, "Solutions");
  await expect(panel.locator("summary")).toHaveText([/Python/]);

  // On another port the browser has no copy, so the draft comes from the data folder.
  await expectInFolder(page);
  await (await startStudio(0, options)).open(page, new URL(page.url()).hash);
  await expect(editor(page)).toContainText("[word] * times");
});

test("a puzzle under other rules needs only a statement", async ({ page, startStudio }) => {
  const studio = await startStudio(0, serve("four sides", FOUR_SIDES));
  await studio.open(page, "#/exercise/four sides");
  await expect(page.locator(".tabs a")).toHaveText(["Problem", "Watch", "Step", "Code"]);
  await expect(page.locator(".panel:visible h2")).toHaveText([
    "Limits",
    "What to do next",
    "How it is checked",
  ]);
  await expect(page.locator(".assurance li")).toHaveText([/A check runs [\d,]+ cases/]);
  await expectAccessible(page);
  await keepPictures(page, "teacher-bare");
  await follow(page, "Watch");
  await expect(page.getByRole("spinbutton", { name: "Die" })).toHaveValue("4");

  // One roll of a six reaches the ladder on tile 7. Four sides take two.
  await ownInput(page).fill("[[9,-1,-1],[-1,-1,-1],[-1,-1,-1]]");
  await write(page, "def snakesAndLadders(board): return 1");
  await press(page, "Run");
  await expect(result(page).locator(".answer")).toHaveText(["2", "1"]);
  await press(page, "Play this case");
  await press(page, "Last step");
  await expect(page.locator(".pl-answer")).toContainText("Fewest: 2 ");
});

const HOPS = "#/exercise/hops";
const ANOTHER = { ...FOUR_SIDES, "statement.md": "Another teacher's words." };

test("exercises of one name have their own work, through an edit and a move", async ({
  page,
  context,
  startStudio,
}) => {
  let studio = await startStudio(0, serve("hops", FOUR_SIDES, "ann"));
  const restart = async (options: string[], tab = page) => {
    await expectInFolder(page);
    await studio.stop();
    studio = await startStudio(studio.port, options);
    await studio.open(tab, HOPS);
  };
  await studio.open(page, HOPS);
  await submit(page, "# for Ann", "Function not found");
  await ownInput(page).fill("[[-1,4],[-1,-1]]");

  const other = await context.newPage();
  await restart(serve("hops", ANOTHER, "bob"), other);
  await expect(editor(other)).toContainText("class Solution");
  await expect(ownInput(other)).toHaveValue("");
  await write(other, "# for Bob");
  await expectInFolder(other);
  await other.close();
  await expect(page.locator(".notice")).toHaveCount(0);
  await press(page, "Submit");
  await expect(result(page)).toContainText("The exercise has changed");

  const edited = { ...FOUR_SIDES, "statement.md": "The die has just four sides." };
  await restart(serve("hops", edited, "ann"));
  expect(await versions(page)).toEqual(["# for Ann"]);
  const moved = test.info().outputPath("moved");
  renameSync(test.info().outputPath("ann"), moved);
  await restart(["--exercises", moved]);
  expect(await versions(page)).toEqual(["# for Ann"]);
  await expect(ownInput(page)).toHaveValue("[[-1,4],[-1,-1]]");

  await press(page, "Versions");
  await press(page, "See it");
  await page.getByRole("dialog").locator("summary").click();
  await expectAccessible(page);
  await press(page, "Restore");
  expect(await versions(page)).toEqual(["# for Bob", "# for Ann"]);
});

test("an export keeps exercises of one name apart on another machine", async ({
  page,
  startStudio,
}) => {
  await (await startStudio(0, serve("hops", FOUR_SIDES, "ann"))).open(page, HOPS);
  await write(page, "# for Ann");
  await follow(page, "Progress");
  const file = await exportFile(page);

  const bob = await startStudio(0, serve("hops", ANOTHER, "bob"), "far");
  await bob.open(page, "#/progress");
  await importFile(page, file);
  await expect(page.locator(".outcome")).toContainText("does not know the exercise “hops/");
  await bob.open(page, HOPS);
  await expect(editor(page)).toContainText("class Solution");
  await (await startStudio(0, serve("hops", FOUR_SIDES, "copy"), "far")).open(page, HOPS);
  await expect(editor(page)).toHaveText("# for Ann");
});

test("a table breaks no word, and scrolls where it is too wide", async ({ page, startStudio }) => {
  const row = (cell: string) => `|${` ${cell} |`.repeat(8)}\n`;
  const statement = row("Heading") + row("---") + row("unbreakable");
  const studio = await startStudio(0, serve("hops", { ...FOUR_SIDES, "statement.md": statement }));
  await page.setViewportSize({ width: 390, height: 900 });
  await studio.open(page, HOPS);
  const lines = await page
    .locator(".prose td")
    .first()
    .evaluate((cell) => {
      const words = new Range();
      words.selectNodeContents(cell);
      return words.getClientRects().length;
    });
  expect(lines).toBe(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);
});

test("an exercise with no model offers no Watch tab", async ({ page, studio }) => {
  // As for a pack.
  await page.route("**/api/catalog", async (route) => {
    const json = await (await route.fetch()).json();
    for (const exercise of json.exercises)
      Object.assign(exercise, { isAnimated: false, solutions: {} });
    await route.fulfill({ json });
  });
  await studio.open(page, "#/exercise/open-lock");
  await expect(page.locator(".tabs a")).toHaveText(["Problem", "Step", "Lesson", "Code"]);
});
