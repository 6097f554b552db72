import { BOARD, fewest, generated, holdScenes, openPlayer, REACHES, VALUES } from "./player-driver";
import { expect, test } from "./studio";

test("a pasted input plays, and a bad one is explained as text", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, VALUES);
  await player.button("Input").click();
  await player.field("Input").fill("Input: arr = [7,6,9,6,9,6,9,7]\nOutput: 1");
  await page.keyboard.press("Control+Enter");
  await player.expectAnswer("Fewest: 1 move");

  const bad = "[1, <img src=x>]";
  await player.field("Input").fill(bad);
  await player.button("Load input").click();
  await expect(player.notice).toContainText(bad);
  await expect(player.root.locator("img")).toHaveCount(0);
  await expect(player.field("Input")).toHaveValue(bad);
  await expect(player.values).toHaveCount(8);
});

test("a link to a bad input offers it for mending", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, { puzzle: "range-jumps", input: "[1, -2]" });
  await expect(player.notice).toContainText("-2");
  await player.field("Input").fill("[1, 2]");
  await player.button("Load input").click();
  await player.expectAnswer("Fewest: 1 move");
  await expect(player.notice).toBeHidden();
});

test("a grid pasted over a list of chutes is read as a grid", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, BOARD);
  await player.button("Input").click();
  await player.field("Input").fill("2 -> 11, 12 -> 35");
  await player.button("Load input").click();
  await expect(player.chutes).toHaveText(["↑11", "↑35"]);
  await player.field("Input").fill("[[-1,-1],[-1,3]]");
  await player.button("Load input").click();
  await expect(player.chutes).toHaveText(["↑3"]);
});

test("a refused link still leads to a random puzzle", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, { puzzle: "range-jumps", input: "[]" });
  await player.button("Random").click();
  await expect(player.values).toHaveCount(14);
});

test("one of several cases can be chosen", async ({ studio, page }) => {
  const state = { puzzle: "range-jumps", input: "2\n2\n1 0\n3\n1 1 0", format: "gfg" };
  const player = await openPlayer(studio, page, state);
  await expect(player.values).toHaveText(["1", "0"]);
  await player.field("Case").fill("2");
  await page.keyboard.press("Enter");
  await expect(player.values).toHaveText(["1", "1", "0"]);
});

test("an edit keeps the other cases of a pasted page", async ({ studio, page }) => {
  const input = "Input: nums = [2,3,1]\nOutput: 1\n\nInput: nums = [1,1,0,4]\nOutput: -1";
  const player = await openPlayer(studio, page, { puzzle: "range-jumps", input, case: 2 });
  await player.setCell(2, 5);
  await expect(player.values).toHaveText([..."1154"]);
  await expect(player.field("Input")).toHaveValue("[2, 3, 1]\n[1, 1, 5, 4]");
  await player.field("Case").fill("1");
  await page.keyboard.press("Enter");
  await expect(player.values).toHaveText([..."231"]);
});

test("a form opened on an older input changes one cell of the newer", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, { puzzle: "range-jumps", input: "[1,1,0]" });
  const release = await holdScenes(page);
  await player.setCell(0, 7);
  await player.setCell(1, 8);
  await player.cell(2).click();
  release();
  await expect(player.values).toHaveText([..."780"]);
  await page.keyboard.type("9\n");
  await expect(player.values).toHaveText([..."789"]);
});

test("an edit whose cell has moved is not made, and its form closes", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, { puzzle: "range-jumps", input: "[1,2,3]" });
  const release = await holdScenes(page);
  await player.cell(0).click();
  await player.button("Delete").click();
  await player.setCell(1, 8);
  await player.cell(2).click();
  release();
  await expect(player.notice).toContainText("Make it again");
  await expect(player.values).toHaveText([..."23"]);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a refusal names the field that mends it", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, { puzzle: "chutes", input: "1 -> 14" });
  await expect(player.notice).toContainText("the Tiles field");
  await player.field("Tiles, for a list of chutes").fill("20");
  await player.button("Load input").click();
  await expect(player.notice).toContainText("“Start off the board”");
  await player.field("Start off the board").check();
  await expect(player.chutes).toHaveText(["↑14"]);
});

test("a refused link offers every format that solve has", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, { puzzle: "value-jumps", input: "2\n4\n5" });
  await expect(player.notice).toContainText("Format “counted”");
  const listed = fewest("solve", "-h").match(/--format [^[]*\[possible\s+values: ([^\]]*)/)?.[1];
  const formats = ["Detect", ...(listed?.split(/,\s+/) ?? [])];
  await expect(player.field("Format").getByRole("option")).toHaveText(formats);
  await player.field("Format").selectOption("counted");
  await player.button("Load input").click();
  await expect(player.values).toHaveText([..."45"]);
});

test("cells are set, inserted and deleted, and each edit undone", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, { puzzle: "range-jumps", input: "[1,1,0]" });
  await player.setCell(0, 2);
  await expect(player.values).toHaveText(["2", "1", "0"]);
  await player.cell(1).click();
  await page.keyboard.type("7");
  await player.button("Insert after").click();
  await expect(player.values).toHaveText(["2", "1", "7", "0"]);
  await player.cell(0).click();
  await player.button("Delete").click();
  await expect(player.values).toHaveText(["1", "7", "0"]);
  for (const values of ["2170", "210", "110"]) {
    await player.button("Undo").click();
    await expect(player.values).toHaveText([...values]);
  }
  await expect(player.button("Undo")).toBeDisabled();
});

for (const tiles of [36, 38]) {
  test(`a drag draws a chute or moves either end, on ${tiles} tiles`, async ({ studio, page }) => {
    const player = await openPlayer(studio, page, { puzzle: "chutes", input: "", tiles });
    await player.cell(9).dragTo(player.cell(20));
    await expect(player.chutes).toHaveText(["↑20"]);
    await player.cell(20).dragTo(player.cell(tiles));
    await player.expectAnswer("Fewest: 2 moves");
    await player.cell(9).dragTo(player.cell(4));
    await player.expectAnswer("Fewest: 1 move");

    await player.cell(4).dragTo(player.cell(1));
    await expect(player.notice).toHaveText(/^the first tile has a chute.*“Start off the board”$/);
    await expect(player.chutes).toHaveText([`↑${tiles}`]);
  });
}

test("a drag never wipes out another chute", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, BOARD);
  await player.cell(3).dragTo(player.cell(18));
  await player.cell(2).dragTo(player.cell(10));
  await expect(player.chutes).toHaveText(["↑10", "↑16", "↓5", "↑32", "↓21"]);
});

test("the keyboard sets and removes a chute", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, BOARD);
  const edit = async (...keys: string[]) => {
    for (const key of ["Enter", ...keys, "Enter"]) await page.keyboard.press(key);
    await expect(player.button("Edit")).toBeFocused();
  };
  await player.button("Edit").focus();
  await edit("5", "Tab", "3", "6");
  await player.expectAnswer("Fewest: 1 move");
  await edit("5", "Tab", "Tab", "Tab");
  await player.expectAnswer("Fewest: 3 moves");
});

test("each rule option changes the answer and the pseudocode", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, { puzzle: "chutes", input: "", tiles: 13 });
  const code = player.root.getByRole("group", { name: "Pseudocode" });
  await player.field("Start off the board").check();
  await player.expectAnswer("Fewest: 3 moves");
  await player.field("Die").fill("1");
  await page.keyboard.press("Enter");
  await player.expectAnswer("Fewest: 13 moves");
  await expect(code).toContainText("from 1 to 1");

  await player.field("Value jumps").check();
  await player.field("No steps").check();
  await player.expectAnswer("No route");
  await expect(code).not.toContainText("i-1");
  await player.field("Jump to").selectOption("multiple");
  await expect(code).toContainText("multiples of");

  await player.field("Chutes").check();
  await player.expectAnswer("Fewest: 13 moves");
});

test("quick changes add up, though the first is still under way", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, { puzzle: "chutes", input: "", tiles: 13 });
  const release = await holdScenes(page);
  await player.field("Die").fill("1");
  await player.field("Start off the board").check();
  release();
  await player.expectAnswer("Fewest: 13 moves");
});

test("a seeded shape is the one that gen makes", async ({ studio, page }) => {
  const player = await openPlayer(studio, page, REACHES);
  await player.button("Random").click();
  await expect(player.values).toHaveCount(14);
  await player.button("Input").click();
  await player.field("Random shape").selectOption("medium");
  await player.field("Size").fill("9");
  await player.field("Seed").fill("3");
  await player.button("Draw").click();
  const { input } = generated("range-jumps", "medium", 9);
  await expect(player.values).toHaveText(input.match(/\d+/g) ?? []);
});

test("a method too slow for the input gives way, and says why", async ({ studio, page }) => {
  const state = { ...generated("range-jumps", "medium", 200), method: "brute-force" };
  const player = await openPlayer(studio, page, state);
  await expect(player.notice).toContainText("showing Greedy instead");
  await player.field("Backward DP").check();
  await expect(player.notice).toBeHidden();
  await player.field("Brute force").click();
  await expect(player.notice).toContainText("takes too long");
  await expect(player.field("Backward DP")).toBeChecked();
});
