import { BOARD, fewest, generated, openPlayer, REACHES, VALUES } from "./player-driver";
import { expect, test } from "./studio";

for (const [state, method, options] of [
  [BOARD, "bfs", ["--tiles", "36"]],
  [{ ...BOARD, die: 3, offBoard: true }, "relaxation", ["--tiles=36", "--die=3", "--off-board"]],
  [VALUES, "bfs", []],
  [{ ...VALUES, link: "multiple" }, "relaxation", ["--link", "multiple"]],
  [REACHES, "greedy", []],
  [REACHES, "forward-dp", []],
  [REACHES, "backward-dp", []],
  [REACHES, "brute-force", []],
] as const) {
  test(`${state.puzzle} by ${method} ends on the route that solve gives, and steps back`, async ({
    studio,
    page,
  }) => {
    const player = await openPlayer(studio, page, { ...state, method, step: 9 });
    const drawing = () => player.stage.evaluate((stage) => stage.innerHTML.replace(/ d=""/g, ""));
    const [before, line] = [await drawing(), await player.litLine.innerText()];

    await player.button("Last step").click();
    const solved = fewest(
      "solve",
      state.puzzle,
      state.input,
      "--json",
      "--method",
      method,
      ...options,
    );
    const { moves, path } = JSON.parse(solved);
    await expect(player.answer).toHaveText(`Fewest: ${moves} moves`);
    await expect(player.sentence).toContainText(`the goal (move ${moves} of ${moves})`);
    await expect(player.litLine).toContainText("return");
    expect(new Set(await player.marked("route"))).toEqual(new Set(path));

    await player.scrubber.fill("10");
    await player.button("Step back").click();
    await expect(player.litLine).toHaveText(line);
    expect(await drawing()).toBe(before);
  });
}

test("a level of breadth-first search shows its frontier and groups", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, VALUES);
  await player.button("Next level").click();
  await expect(player.sentence).toContainText("Level 0 is finished");
  expect(await player.marked("frontier")).toEqual([1, 7]);
  await player.button("Next level").click();
  expect(await player.marked("frontier")).toEqual([2, 6, 8, 9]);
  expect(await player.marked("visited")).toEqual([0, 1]);
  await expect(player.root.locator("del")).toHaveText(["5", "8"]);
});

test("an unreachable goal and a single position both play to an end", async ({ studio, page }) => {
  for (const [input, answer, sentence] of [
    ["[1,0,1]", "No route", "the answer is -1"],
    ["[0]", "Fewest: 0 moves", "The start is the goal"],
  ] as const) {
    const player = await openPlayer(studio, page, { puzzle: "45", input });
    await expect(player.answer).toHaveText(answer);
    await player.answer.click();
    await expect(player.sentence).toContainText(sentence);
  }
});

test("keys play, pause, step and set the speed", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, VALUES);
  const last = (await player.scrubber.getAttribute("max")) ?? "";
  await player.stage.focus();
  for (const [key, step] of [
    ["ArrowRight", "1"],
    ["Shift+ArrowRight", "5"],
    ["ArrowLeft", "4"],
    ["End", last],
    ["ArrowRight", last],
    ["Home", "0"],
  ] as const) {
    await page.keyboard.press(key);
    await expect(player.scrubber, key).toHaveValue(step);
  }
  await page.keyboard.press("Space");
  await expect(player.scrubber).not.toHaveValue("0");
  await page.keyboard.press("Space");
  await expect(player.button("Play")).toBeVisible();

  for (const key of ["+", "+", "+", "+", "-", "Space"]) await page.keyboard.press(key);
  await expect(player.field("Speed")).toHaveValue("16");
  await expect(player.scrubber).toHaveValue(last);
  await expect(player.button("Play")).toBeVisible();
});

test("arrows step after a click on a method, and choose one after a Tab", async ({
  studio,
  page,
}) => {
  const player = await openPlayer(studio, page, REACHES);
  await player.field("Forward DP").click();
  await expect(player.litLine).toContainText("every cost");
  await page.keyboard.press("ArrowRight");
  await expect(player.scrubber).toHaveValue("1");
  await player.field("Forward DP").focus();
  await page.keyboard.press("ArrowRight");
  await expect(player.sentence).toContainText("work backward");
});

test("keys typed in a text box or the code editor stay there", async ({ studio, page }) => {
  await studio.open(page, "#/exercise/value-jumps/watch");
  const scrubber = page.getByRole("slider", { name: "Step" });
  await scrubber.fill("3");
  await page.getByRole("button", { name: "Input", exact: true }).click();
  for (const box of [page.locator(".pl-paste textarea"), page.locator(".cm-content").first()]) {
    await box.click();
    for (const key of ["End", "ArrowLeft", "Home", "x", "Space", "-", "y"]) {
      await page.keyboard.press(key);
    }
    expect(await box.evaluate((it: HTMLTextAreaElement) => it.value ?? it.textContent)).toContain(
      "x -y",
    );
    await expect(scrubber).toHaveValue("3");
  }
});

test("the counter glides, unless the viewer prefers reduced motion", async ({ studio, page }) => {
  for (const [reducedMotion, glides] of [
    ["no-preference", 1],
    ["reduce", 0],
  ] as const) {
    await page.emulateMedia({ reducedMotion });
    const player = await openPlayer(studio, page, BOARD);
    const running = await player.button("Last step").evaluate((button: HTMLElement) => {
      button.click();
      return document.querySelector(".pl-counter")?.getAnimations().length;
    });
    expect(running).toBe(glides);
  }
});

test("on a phone a large puzzle scrolls to follow the search, or fits", async ({
  studio,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const [state, start, goal] of [
    // An odd side puts the start and the goal in opposite corners.
    [generated("chutes", "classic", 21), 1, 441],
    [generated("range-jumps", "medium", 200), 0, 199],
  ] as const) {
    const player = await openPlayer(studio, page, state);
    await player.button("Last step").click();
    await player.stage.scrollIntoViewIfNeeded();
    await expect(player.cell(goal)).toBeInViewport();
    await expect(player.cell(start)).not.toBeInViewport();
    await player.field("Fit to view").check();
    await expect(player.cell(goal)).toBeInViewport();
    await expect(player.cell(start)).toBeInViewport();
  }
});
