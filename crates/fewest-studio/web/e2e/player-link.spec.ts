import { decodeLink, encodeLink } from "../src/player/link";
import { BOARD, openPlayer, partsOf } from "./player-driver";
import { expect, Studio, test } from "./studio";

// People keep links. Every later release has to go on reading this one.
const VERSION_1 =
  "v1.eyJwdXp6bGUiOiJjaHV0ZXMiLCJpbnB1dCI6IjQg4oaSIDE0LCAxNyAtPiA3ID8_PyIsIm1ldGhvZCI6InJlbGF4YXRpb24iLCJmb3JtYXQiOiJ0YWJsZSIsInRpbGVzIjozMCwiY2FzZSI6MSwiZGllIjo0LCJvZmZCb2FyZCI6dHJ1ZSwibGluayI6ImVxdWFsIiwibm9TdGVwcyI6ZmFsc2UsInN0ZXAiOjEyfQ";
const STATE = {
  puzzle: "chutes",
  input: "4 → 14, 17 -> 7 ???",
  method: "relaxation",
  format: "table",
  tiles: 30,
  case: 1,
  die: 4,
  offBoard: true,
  link: "equal",
  noSteps: false,
  step: 12,
};

const RELAXING = { method: "relaxation", step: 40 };

const linkTo = (json: string) => `v1.${Buffer.from(json).toString("base64url")}`;

test("a version 1 link reads and writes as it always has", () => {
  expect(decodeLink(VERSION_1)).toEqual(STATE);
  expect(encodeLink(STATE)).toBe(VERSION_1);
});

test("a link carries the known fields and no others", () => {
  const known = { puzzle: "45", input: "[0]" };
  const more = { ...known, token: "secret" };
  expect(encodeLink(more)).toBe(encodeLink(known));
  expect(decodeLink(linkTo(JSON.stringify(more)))).toEqual(known);
});

test("a damaged link, or one of another version, is not read", () => {
  for (const link of [
    "",
    VERSION_1.slice(0, -9),
    VERSION_1.replace("v1", "v2"),
    "v1.%%%",
    linkTo("null"),
    linkTo('{"puzzle":"45"}'),
    linkTo('{"puzzle":"45","input":[0]}'),
    linkTo('{"puzzle":"45","input":"[0]","step":-1}'),
    linkTo('{"puzzle":"45","input":"[0]","step":1.5}'),
  ]) {
    expect(decodeLink(link), link).toBeNull();
  }
});

test("a copied link restores the input, rules, method and step", async ({ studio, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const player = await openPlayer(studio, page, BOARD);
  await player.field("Start off the board").check();
  await expect(player.cell(0)).toBeVisible();
  await player.field("Relaxation").check();
  await expect(player.litLine).toContainText("every cost");
  await player.scrubber.fill("23");
  const sentence = await player.sentence.innerText();
  await player.button("Copy link").click();
  await expect(player.button("Copied")).toBeVisible();

  const address = await page.evaluate(() => navigator.clipboard.readText());
  const [base, link = ""] = address.split("#/play/");
  expect(base).toBe(`${studio.origin}/`);
  expect(decodeLink(link)).toEqual({ ...BOARD, offBoard: true, method: "relaxation", step: 23 });

  const other = await page.context().newPage();
  await other.goto(address);
  await expect(partsOf(other).sentence).toHaveText(sentence);
  await expect(partsOf(other).scrubber).toHaveValue("23");
});

test("a link opens at its method and step in a browser without the token", async ({
  studio,
  page,
}) => {
  await page.goto(`${studio.origin}/#/play/${encodeLink({ ...BOARD, ...RELAXING })}`);
  const player = partsOf(page);
  await expect(player.field("Relaxation")).toBeChecked();
  await expect(player.scrubber).toHaveValue("40");
  await expect(page.locator(".notice")).toHaveCount(0);
  await page.getByRole("link", { name: "Exercises" }).click();
  await expect(page.getByText("needs the studio’s current token")).toBeVisible();
});

test("a stopped server changes no method, step or history", async ({ page }) => {
  let studio = await Studio.start();
  try {
    const player = await openPlayer(studio, page, { ...BOARD, ...RELAXING });
    await player.cell(2).dragTo(player.cell(10));
    await expect(player.chutes).toHaveCount(5);
    await player.scrubber.fill("12");
    const expectUnchanged = async () => {
      await player.settled();
      await expect(player.field("Relaxation")).toBeChecked();
      await expect(player.scrubber).toHaveValue("12");
      await expect(player.chutes).toHaveCount(5);
    };
    await studio.stop();
    for (const control of [
      player.field("Breadth-first"),
      ...["Undo", "Random"].map(player.button),
    ]) {
      await control.click();
      await expectUnchanged();
      await expect(player.notice).toContainText("not running");
    }
    // Leaving and coming back asks for the scene afresh, and gets none until the server is back.
    await page.getByRole("link", { name: "Playground" }).click();
    await expect(player.stage).toBeHidden();
    await expect(player.notice).toContainText("not running");
    studio = await Studio.start(studio.port);
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await expect(player.notice).toBeHidden();
    await expectUnchanged();
    await player.button("Undo").click();
    await expect(player.chutes).toHaveCount(4);
    await expect(player.scrubber).toHaveValue("40");
  } finally {
    await studio.stop();
  }
});
