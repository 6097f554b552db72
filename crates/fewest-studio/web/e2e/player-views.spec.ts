import { BOARD, generated, openPlayer, partsOf, REACHES, VALUES } from "./player-driver";
import { expect, expectAccessible, keepPicture, test } from "./studio";

/** The labels that stick out of their cell, or are too small to read. */
function badLabels(stage: Element) {
  const cells = [...stage.querySelectorAll("[data-position]")].map((it) =>
    it.getBoundingClientRect(),
  );
  const labels = stage.querySelectorAll(".pl-value, .pl-leads, .pl-tile-labels .pl-number");
  const isBad = (label: Element) => {
    const { left, right, top, bottom } = label.getBoundingClientRect();
    const middle = (top + bottom) / 2;
    const holds = (cell: DOMRect) =>
      cell.left <= left && right <= cell.right && cell.top < middle && middle < cell.bottom;
    return Number(label.getAttribute("font-size")) < 8.5 || !cells.some(holds);
  };
  return { count: labels.length, bad: [...labels].filter(isBad).map((it) => it.textContent) };
}

for (const [width, height] of [
  [1440, 900],
  [390, 844],
] as const) {
  for (const colorScheme of ["light", "dark"] as const) {
    test(`axe passes each puzzle, ${colorScheme} at ${width}`, async ({ studio, page }) => {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      for (const state of [BOARD, VALUES, { ...REACHES, method: "brute-force" }]) {
        const player = await openPlayer(studio, page, { ...state, step: 14 });
        await player.button("Input").click();
        await keepPicture(page, `player-${state.puzzle}-${width}-${colorScheme}`);
        await expectAccessible(page);
      }
      const player = await openPlayer(studio, page, { ...VALUES, method: "greedy" });
      await player.button("Last step").click();
      await player.button("Edit").click();
      await keepPicture(page, `player-edit-${width}-${colorScheme}`);
      await expectAccessible(page);
    });
  }

  test(`large puzzles stay legible and inside the page at ${width}`, async ({ studio, page }) => {
    await page.setViewportSize({ width, height });
    for (const state of [
      generated("chutes", "dense", 20),
      generated("value-jumps", "half", 200),
      generated("range-jumps", "long", 200),
      { ...VALUES, input: "[-2147483648, 2147483647, 0, -2147483648]" },
    ]) {
      const player = await openPlayer(studio, page, { ...state, step: 150 });
      const { count, bad } = await player.stage.evaluate(badLabels);
      expect(count).toBeGreaterThanOrEqual(await player.stage.locator("[data-position]").count());
      expect(bad).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}

test("each state of a cell differs in its outline, not just its colour", async ({
  studio,
  page,
}) => {
  const player = await openPlayer(studio, page, { ...BOARD, step: 20 });
  const outlineOf = (state: string) =>
    player.stage
      .locator(`[data-state=${state}]`)
      .first()
      .evaluate(
        (cell) => getComputedStyle(cell).strokeWidth + getComputedStyle(cell).strokeDasharray,
      );
  const outlines = await Promise.all(["unseen", "frontier", "visited", "current"].map(outlineOf));
  await player.button("Last step").click();
  expect(new Set([...outlines, await outlineOf("route")]).size).toBe(5);
});

for (const [width, height] of [
  [375, 667],
  [1366, 650],
  [390, 844],
  [760, 900],
  [1024, 768],
  [1280, 720],
  [1440, 900],
] as const) {
  test(`the picture and the controls need no scrolling at ${width}×${height}`, async ({
    studio,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const player = partsOf(page);
    const controls = page.getByRole("group", { name: "Playback" });
    const expectInView = async () => {
      for (const part of [player.stage, player.sentence, controls]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      const [above, below] = await Promise.all(
        [player.sentence, controls].map((it) => it.boundingBox()),
      );
      expect(below?.y).toBeGreaterThanOrEqual((above?.y ?? 0) + (above?.height ?? 0));
    };
    for (const route of ["#/play", "#/exercise/chutes/watch"]) {
      await page.goto("about:blank");
      await studio.open(page, route);
      await expect(player.cell(1)).toBeVisible();
      await expectInView();

      await player.button("Input").click();
      await player.field("Input").fill("[[-1,-1],[-1,x]]");
      await player.button("Load input").click();
      await expect(player.notice).toBeInViewport({ ratio: 0.99 });
      await player.field("Input").fill("[[-1,-1],[-1,3]]");
      await player.button("Load input").click();
      await expect(player.chutes).toHaveText(["↑3"]);
      await expectInView();
    }
  });
}

test("Play stays on a screen too low for the picture", async ({ studio, page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  const player = await openPlayer(studio, page, BOARD);
  await expect(player.button("Play")).toBeInViewport({ ratio: 0.99 });
});

test("the largest board of an exercise is seen whole at 1440×900", async ({ studio, page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  const player = await openPlayer(studio, page, generated("chutes", "dense", 20));
  for (const tile of [1, 400]) await expect(player.cell(tile)).toBeInViewport({ ratio: 0.99 });
  await expect(player.field("Fit to view")).toBeHidden();
});
