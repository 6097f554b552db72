// The Watch tab of every built-in exercise. Set SCREENSHOTS to a folder to keep each picture.

import type { Page } from "@playwright/test";
import type { Catalog } from "../src/generated";
import { BUILT_IN, follow, press, submit } from "./actions";
import { inspect } from "./inspect";
import { partsOf } from "./player-driver";
import { expect, keepPictures, type Studio, test } from "./studio";

test.use({ reducedMotion: "reduce" });

async function exercisesOf(page: Page, studio: Studio) {
  const catalog: Catalog = await (await page.request.get(`${studio.origin}/api/catalog`)).json();
  expect(catalog.exercises).toHaveLength(BUILT_IN.length);
  return catalog.exercises;
}

async function watch(page: Page, studio: Studio, exercise: string, input?: string) {
  await page.goto("about:blank");
  await studio.open(page, `#/exercise/${exercise}/watch`);
  const player = partsOf(page);
  await player.settled();
  if (input === undefined) return player;
  await player.field("Input to watch").fill(input);
  await page.keyboard.press("Enter");
  await player.settled();
  return player;
}

test("every example of every exercise is watched to its answer", async ({ page, studio }) => {
  const player = partsOf(page);
  for (const { name, examples, isAnimated } of await exercisesOf(page, studio)) {
    await studio.open(page, `#/exercise/${name}`);
    for (const [nth, { expected, input }] of examples.entries()) {
      await follow(page, "Problem");
      await press(page, `Watch example ${nth + 1}`);
      const moves = `Fewest: ${expected} ${expected === "1" ? "move" : "moves"}`;
      const usual = expected === "-1" ? "No route" : moves;
      await player.expectAnswer(isAnimated ? `Answer: ${expected}` : usual);
      await expect(player.stage.locator("[data-position]").first()).toBeVisible();
      if (isAnimated) await expect(player.field("Input to watch")).toHaveValue(input.text);
    }
  }
});

test("a lock's codes appear level by level, and the route comes last", async ({ page, studio }) => {
  const player = await watch(page, studio, "open-lock");
  const codes = player.stage.locator("g:has(> .pl-wheel):visible");
  await expect(codes).toHaveText(["0000"]);
  await player.button("Next level").click();
  await expect(codes).toHaveCount(9);
  await expect(codes.and(page.locator("[data-state=blocked]"))).toHaveText(["0010"]);
  await expect(player.sentence).toHaveText("Level 1 is complete, with 7 codes.");
  await player.button("Last step").click();
  const route = ["0000", "0100", "0200", "0290", "0291"];
  await expect(codes.and(page.locator("[data-state=route]"))).toHaveText(route);
  await expect(player.root.getByRole("list", { name: "Route" })).toHaveText(route.join(""));
  await player.button("First step").click();
  await expect(codes).toHaveCount(1);
});

test("counts are drawn, and an input outlasts a reload and a refusal", async ({ page, studio }) => {
  const player = await watch(page, studio, "count-jumps", "[1,2,1,2,3]");
  await page.reload();
  await expect(player.field("Input to watch")).toHaveValue("[1,2,1,2,3]");
  await player.expectAnswer("Answer: 2");
  await expect(player.stage.locator(".pl-cost")).toHaveText(["1", "1", "1", "2", "2"]);
  await player.field("Input to watch").fill("[1, <b>2</b>]");
  await player.button("Load").click();
  await expect(player.notice).toContainText("<b>2</b>");
  await player.field("Example to watch").selectOption("Example 2");
  await player.expectAnswer("Answer: 1");
});

test("what count-jumps kept as a library puzzle still opens", async ({ page, studio }) => {
  await page.addInitScript(() => {
    const present = { puzzle: "value-jumps", input: "[1, 2, 1, 2, 3]", method: "bfs", step: 99 };
    const work = JSON.stringify({ past: [], present, future: [] });
    if (location.host) sessionStorage.setItem("fewest.player.v1.count-jumps", work);
  });
  const player = await watch(page, studio, "count-jumps");
  await expect(player.field("Input to watch")).toHaveValue("[1, 2, 1, 2, 3]");
  await expect(player.answer).toHaveText("Answer: 2");
});

test("a failing case is played, and a frame of it is saved", async ({ page, studio }) => {
  await studio.open(page, "#/exercise/flip-grid");
  await submit(page, "def minFlips(mat): return 0", "Wrong answer");
  await press(page, "Play this case");
  const player = partsOf(page);
  await player.expectAnswer("Answer: 1");
  const saved = page.waitForEvent("download");
  await player.button("Save SVG").click();
  const file = Buffer.concat(await (await (await saved).createReadStream()).toArray());
  expect(String(file)).toContain("Move 1 of 1: a flip at row 0, column 0 leads to [[0]].");
});

test("each exercise's own picture, in both themes and widths @full", async ({ page, studio }) => {
  for (const { name, isAnimated } of await exercisesOf(page, studio)) {
    const player = await watch(page, studio, name);
    const last = Number(await player.scrubber.getAttribute("max"));
    await player.scrubber.fill(String(Math.floor(last * 0.45)));
    await keepPictures(page, `watch-${name}-midway`);
    await player.button("Last step").click();
    await (isAnimated ? inspect : keepPictures)(page, `watch-${name}`);
  }
});
