// Undo, Redo, and the work that a tab keeps.

import { follow, press } from "./actions";
import { BOARD, openPlayer, partsOf, REACHES } from "./player-driver";
import { expect, test } from "./studio";

const SHORT = { puzzle: "range-jumps", input: "[1,1,0]" };

test("Undo and Redo move through the inputs, and leave the method", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, SHORT);
  await player.setCell(0, 2);
  await player.field("Backward DP").check();
  for (const [act, values] of [
    [() => player.button("Undo").click(), "110"],
    [() => player.button("Redo").click(), "210"],
    [() => page.keyboard.press("Control+z"), "110"],
    [() => page.keyboard.press("Control+Shift+z"), "210"],
    [() => page.keyboard.press("Control+z"), "110"],
  ] as const) {
    await act();
    await player.settled();
    await expect(player.values).toHaveText([...values]);
    await expect(player.sentence).toContainText("work backward");
  }
  await expect(player.button("Undo")).toBeDisabled();
  await expect(player.button("Redo")).toBeEnabled();
  await player.button("Random").click();
  await expect(player.button("Redo")).toBeDisabled();
});

test("the playground's work outlasts a click on its link, a visit elsewhere and a reload", async ({
  studio,
  page,
}) => {
  const player = await openPlayer(studio, page, { ...BOARD, method: "relaxation" });
  await player.cell(2).dragTo(player.cell(10));
  await expect(player.chutes).toHaveCount(5);
  await player.scrubber.fill("7");
  await player.button("Input").click();
  await player.field("Input").fill("[[-1, half written");
  for (const leave of [
    () => follow(page, "Playground"),
    () => follow(page, "Progress").then(() => follow(page, "Playground")),
    () => page.reload(),
  ]) {
    const before = await player.root.elementHandle();
    await leave();
    await before?.waitForElementState("hidden").catch(() => "gone with its page");
    await expect(player.field("Input")).toHaveValue("[[-1, half written");
    await expect(player.chutes).toHaveCount(5);
    await expect(player.field("Relaxation")).toBeChecked();
    await expect(player.scrubber).toHaveValue("7");
  }
  await player.button("Undo").click();
  await expect(player.chutes).toHaveCount(4);
});

test("another link, good or bad, leaves the board to Undo", async ({ studio, page }) => {
  await openPlayer(studio, page, BOARD);
  for (const state of [REACHES, { ...REACHES, input: "[1, x]" }]) {
    const player = await openPlayer(studio, page, state);
    await player.button("Undo").click();
    await expect(player.chutes).toHaveCount(4);
  }
});

test("the Watch tab's work outlasts a reload, and an example", async ({ studio, page }) => {
  await studio.open(page, "#/exercise/range-jumps/watch");
  const player = partsOf(page);
  await player.setCell(0, 77);
  await expect(player.values.first()).toHaveText("77");
  await page.reload();
  await expect(player.values.first()).toHaveText("77");

  await follow(page, "Problem");
  await page.reload();
  await press(page, "Watch example 2");
  await expect(player.values.first()).not.toHaveText("77");
  await player.button("Undo").click();
  await expect(player.values.first()).toHaveText("77");
});

test("work saved in version 1 opens, and damaged work is passed over", async ({ studio, page }) => {
  const player = partsOf(page);
  const openWith = async (saved: string) => {
    await studio.open(page, "#/progress");
    await page.evaluate((it) => sessionStorage.setItem("fewest.player.v1.playground", it), saved);
    await follow(page, "Playground");
  };
  const [past, present] = ["[5,0]", "[6,0]"].map((input) => ({ puzzle: "range-jumps", input }));
  await openWith(JSON.stringify({ past: [past, null], present, future: [] }));
  await expect(player.values).toHaveText([..."60"]);
  await player.button("Undo").click();
  await expect(player.values).toHaveText([..."50"]);

  await openWith('{"past": 3');
  await expect(player.field("Chutes")).toBeChecked();
  await expect(player.cell(1)).toBeVisible();
});

test("where storage is full, an edit says that it is not kept", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, SHORT);
  await page.evaluate(() => {
    sessionStorage.clear();
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        sessionStorage.setItem(String(size), "x".repeat(size));
      } catch {
        // The next, smaller, piece may fit.
      }
    }
  });
  await player.button("Random").click();
  await expect(player.notice).toContainText("may not outlast a reload");
  await player.button("Undo").click();
  await expect(player.values).toHaveText([..."110"]);
});
