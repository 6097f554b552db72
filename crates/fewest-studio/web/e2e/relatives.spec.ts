// The track, and its exercises that are none of the library's puzzles.

import {
  BUILT_IN,
  exerciseFile,
  expectVerdict,
  follow,
  ownInput,
  press,
  result,
  submit,
  write,
} from "./actions";
import { expect, expectAccessible, keepPicture, keepPictures, test } from "./studio";

test("a relative goes from a wrong answer to accepted", async ({ page, studio }) => {
  await studio.open(page);
  await expect(page.locator(".cards h3").first()).toHaveText(/finish/i);
  await page.locator(".cards li", { hasText: "1306. Jump Game III" }).getByRole("link").click();
  await expect(page.getByRole("link", { name: "1306. Jump Game III" })).toHaveAttribute(
    "href",
    /^https:.*jump-game-iii/,
  );
  await expect(page.locator(".about")).toContainText("Medium");
  await expect(page.locator(".tabs a")).toHaveText([
    "Problem",
    "Watch",
    "Step",
    "Lesson",
    "Solutions",
    "Code",
  ]);
  await expect(page.locator(".example").first().locator("dt")).toHaveText([
    "arr",
    "start",
    "Answer",
  ]);
  await expect(page.locator(".example .answer").first()).toHaveText("true");
  await keepPictures(page, "relative");

  await write(page, "print('loaded')\ndef canReach(arr, start): return 0 in arr");
  await press(page, "Run");
  await expectVerdict(page, /Right on \d of \d examples/);
  await expect(result(page).locator(".printed")).toHaveText("loaded");
  await press(page, "Submit");
  await expectVerdict(page, "Wrong answer");
  await expect(result(page).locator(".pattern")).toContainText(/Right on [\d,]+ of [\d,]+ cases/);
  await expect(result(page).locator(".answer")).toHaveText(["false", "true"]);
  await expect(result(page).locator(".actions button")).toHaveText([
    "Step through my code",
    "Play this case",
    "Use as my input",
  ]);
  await expectAccessible(page);

  const [arr, start] = await result(page).locator(".literal").allTextContents();
  await press(page, "Use as my input");
  await expect(ownInput(page)).toHaveValue(`arr = ${arr}, start = ${start}`);
  await press(page, "Run");
  await expectVerdict(page, "Right on 0 of 1 case");
  await ownInput(page).fill("[1,0] 0\nstart = 1, arr = [1,0]");
  await press(page, "Run");
  await expectVerdict(page, "Right on 2 of 2 cases");
  await ownInput(page).fill("[1,0] 2");
  await press(page, "Run");
  await expect(result(page)).toContainText(/limits.*start/);

  await submit(page, exerciseFile("find-zero", "model.py"), "Accepted");
  const score = await result(page).locator(".pattern").innerText();
  const [, cases] = /All ([\d,]+) cases passed/.exec(score) ?? [];
  await page.locator(".assurance").scrollIntoViewIfNeeded();
  await expect(page.locator(".assurance li")).toHaveText([
    `A check runs ${cases} cases, the same each time.`,
    /On [\d,]+ of them, the answers agree with a brute force that/,
    /They catch \d+ known-wrong solutions/,
  ]);
  await keepPictures(page, "relative-accepted");
  const suggested = await page.locator(".next a").first().innerText();
  await follow(page, `Next: ${suggested}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(suggested);
});

test("each exercise's examples are read back as its own input @full", async ({ page, studio }) => {
  await studio.open(page);
  await expect(page.locator(".cards .art")).toHaveCount(BUILT_IN.length);
  const links = page.locator(".cards a");
  for (const href of await links.evaluateAll((all) => all.map((it) => it.getAttribute("href")))) {
    await page.goto(`${studio.origin}/${href}`);
    const name = href?.split("/")[2] ?? "";
    await expect(page.locator(".tabs a").first()).toHaveAttribute("href", `${href}/problem`);
    await write(page, exerciseFile(name, "model.py"));
    await page.getByRole("combobox", { name: "Input for Run" }).selectOption("own");
    await press(page, "Run");
    await expectVerdict(page, "Right on 1 of 1 case");
    await keepPicture(page, `track-${name}`);
  }
});
