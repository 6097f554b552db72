// A teacher's own exercises, served with --exercises.

import { mkdirSync, writeFileSync } from "node:fs";
import {
  editor,
  expectInFolder,
  expectVerdict,
  follow,
  ownInput,
  press,
  result,
  submit,
  write,
} from "./actions";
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

const FOUR_SIDES = {
  "exercise.toml": 'version = 1\ntitle = "Four sides"\npuzzle = { name = "chutes", die = 4 }',
  "statement.md": "The die has four sides.",
};

/** Writes one exercise's folder, and returns the options that serve it. */
function serve(name: string, files: Record<string, string>) {
  const course = test.info().outputPath("course");
  mkdirSync(`${course}/${name}`, { recursive: true });
  for (const [file, text] of Object.entries(files))
    writeFileSync(`${course}/${name}/${file}`, text);
  return ["--exercises", course];
}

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
