import { BOARD, fewest, generated, openPlayer, partsOf, REACHES, VALUES } from "./player-driver";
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
    await player.answer.click();
    await expect(player.answer).toHaveText(answer);
    await expect(player.sentence).toContainText(sentence);
  }
});

test("nothing gives the answer away before the search finds it", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, VALUES);
  const levelMarks = player.root.locator(".pl-ticks rect:visible");
  await expect(player.answer).toHaveText("Show answer");
  await expect(levelMarks).toHaveCount(0);
  await player.button("Last step").click();
  await player.button("Previous level").click();
  await expect(player.answer).toHaveText("Fewest: 3 moves");
  await player.button("Step back").click();
  await expect(player.answer).toHaveText("Show answer");
  await expect(levelMarks).toHaveCount(3);
});

test("greedy's window is drawn whenever a sentence speaks of it", async ({ studio, page }) => {
  for (const input of ["[3,2,1,0,4]", "[0,1]", "[2,3,1,1,4]"]) {
    const player = await openPlayer(studio, page, { puzzle: "range-jumps", input, step: 999 });
    if (input === "[2,3,1,1,4]") await player.button("Previous level").click();
    await expect(player.sentence).toContainText("this window");
    await expect(player.stage.locator(".pl-window")).toHaveCount(1);
  }
});

test("backward DP has no frontier", async ({ studio, page }) => {
  const state = { puzzle: "range-jumps", input: "[1,0,1,1]", method: "backward-dp", step: 1 };
  const player = await openPlayer(studio, page, state);
  expect(await player.marked("visited")).toEqual([3]);
  await player.expectAnswer("No route");
  expect(await player.marked("frontier")).toEqual([]);
  await expect(player.root.getByRole("list", { name: "Legend" })).not.toContainText("Frontier");
});

test("the indices that a value jumps to are boxed, under either link", async ({ studio, page }) => {
  for (const [link, input, boxed, legend] of [
    ["equal", "[3,5,-6,3,0,7,9]", [3], "Same value"],
    ["multiple", "[3,5,-6,3,0,7,9]", [2, 3, 4, 6], "Multiple"],
    ["multiple", "[0,5,-6,0]", [3], "Multiple"],
  ] as const) {
    const player = await openPlayer(studio, page, { ...VALUES, input, link, step: 1 });
    expect(await player.boxed()).toEqual(boxed);
    await expect(player.root.getByRole("list", { name: "Legend" })).toContainText(legend);
  }
});

test("a long route is listed to its last stop", async ({ studio, page }) => {
  const input = JSON.stringify(new Array(120).fill(1));
  const player = await openPlayer(studio, page, { puzzle: "range-jumps", input, step: 999 });
  const stops = player.root.getByRole("list", { name: "Route" }).getByRole("listitem");
  await expect(stops).toHaveText(Array.from({ length: 120 }, (_, stop) => String(stop)));
  await expect(stops.last()).toBeInViewport();
  await player.button("Step back").click();
  await expect(stops).toHaveCount(119);
});

test("keys reach the player after a click on its tab or on any control", async ({
  studio,
  page,
}) => {
  await studio.open(page, "#/exercise/value-jumps");
  await page.getByRole("link", { name: "Watch", exact: true }).click();
  const player = partsOf(page);
  await expect(player.scrubber).toHaveValue("0");
  await page.keyboard.press("ArrowRight");
  await expect(player.scrubber).toHaveValue("1");

  // The player's time stands still, so that a search never ends by itself.
  await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 1 }));
  const input = player.field("Input");
  for (const control of [
    page.getByRole("link", { name: "Watch", exact: true }),
    ...["Random", "Undo", "Redo", "Step forward"].map(player.button),
    player.root.getByText("No steps", { exact: true }),
  ]) {
    await control.click();
    await player.settled();
    const before = await input.inputValue();
    await page.keyboard.press("Space");
    await expect(player.button("Pause")).toBeVisible();
    await page.keyboard.press("Space");
    await expect(player.button("Play")).toBeVisible();
    await player.settled();
    await expect(input).toHaveValue(before);
  }
  await expect(player.field("No steps")).toBeChecked();
});

test("arrows step after a speed is chosen by pointer", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, VALUES);
  await player.field("Speed").dispatchEvent("pointerdown");
  await player.field("Speed").focus();
  await player.field("Speed").selectOption("4");
  await page.keyboard.press("ArrowRight");
  await expect(player.scrubber).toHaveValue("1");
  await expect(player.field("Speed")).toHaveValue("4");
});

test("Space presses a button that was reached by Tab", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, VALUES);
  await player.button("Step forward").click();
  for (const key of ["Tab", "Shift+Tab", "Space"]) await page.keyboard.press(key);
  await expect(player.scrubber).toHaveValue("2");
  await expect(player.button("Step forward")).toBeFocused();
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
