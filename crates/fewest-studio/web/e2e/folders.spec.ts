// Data folders that take turns on one port, in one browser.

import { cpSync, renameSync, rmSync } from "node:fs";
import {
  deleteOldest,
  editor,
  exerciseFile,
  expectInFolder,
  follow,
  press,
  submit,
  versions,
  write,
} from "./actions";
import {
  dataFolder,
  entriesIn,
  expect,
  expectAccessible,
  keepPictures,
  test,
  workFolder,
} from "./studio";

const ROUTE = "#/exercise/can-finish";
const STARTER = "class Solution";

const sourcesIn = (name: string) =>
  entriesIn(name)
    .flatMap(({ source }) => source ?? [])
    .sort();

test("another folder opens empty, and a deletion there leaves the first whole", async ({
  page,
  startStudio,
}) => {
  const model = exerciseFile("can-finish", "model.py");
  const one = await startStudio(0, [], "one");
  await one.open(page, ROUTE);
  await submit(page, model, "Accepted");
  await press(page, /Show hint 1/);
  await expectInFolder(page);
  await one.stop();

  const two = await startStudio(one.port, [], "two");
  await two.open(page, ROUTE);
  await expect(editor(page)).toContainText(STARTER);
  await expect(page.getByRole("button", { name: "Show hint 1" })).toBeVisible();
  await write(page, "# two");
  await write(page, "# two again");
  await deleteOldest(page);
  await expectInFolder(page);
  await two.stop();
  expect(sourcesIn("two")).toEqual(["# two again"]);

  await (await startStudio(one.port, [], "one")).open(page, ROUTE);
  expect(await versions(page)).toEqual([model.trimEnd()]);
  await expect(page.locator(".hints li")).toHaveCount(1);
  expect(
    entriesIn("one")
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(["draft", "submission"]);
});

test("an open tab keeps to its folder, and not to a copy of it", async ({
  page,
  context,
  startStudio,
}) => {
  const one = await startStudio(0, [], "one");
  await one.open(page, ROUTE);
  await write(page, "# both");
  await expectInFolder(page);
  await one.stop();
  cpSync(dataFolder("one"), dataFolder("two"), { recursive: true });

  const other = await context.newPage();
  const two = await startStudio(one.port, [], "two");
  await two.open(other, ROUTE);
  await expect(page.locator(".notice")).toContainText("now serves another data folder");
  await expect(page.locator(".notice")).toContainText(workFolder("one"));
  await write(page, "# one");
  await expect(page.getByText("In this browser only")).toBeVisible();
  await write(other, "# two");
  await expectInFolder(other);
  await two.stop();

  await (await startStudio(one.port, [], "one")).open(await context.newPage());
  await expectInFolder(page);
  await expect(page.locator(".notice")).toHaveCount(0);
  expect(await versions(page)).toEqual(["# one", "# both"]);
  expect(await versions(other)).toEqual(["# two", "# both"]);
  expect(sourcesIn("one")).toEqual(["# both", "# one"]);
  expect(sourcesIn("two")).toEqual(["# both", "# two"]);
});

test("work that never reached its folder waits for it, and not for its path", async ({
  page,
  startStudio,
}) => {
  const one = await startStudio(0, [], "stick");
  await one.open(page, ROUTE);
  await editor(page).waitFor();
  await one.stop();
  await write(page, "# waiting");
  renameSync(dataFolder("stick"), dataFolder("pocket"));

  const two = await startStudio(one.port, [], "stick");
  await two.open(page, ROUTE);
  await expect(editor(page)).toContainText(STARTER);
  await two.stop();
  expect(entriesIn("stick")).toEqual([]);

  rmSync(dataFolder("stick"), { recursive: true });
  renameSync(dataFolder("pocket"), dataFolder("stick"));
  await (await startStudio(one.port, [], "stick")).open(page, ROUTE);
  await expectInFolder(page);
  expect(sourcesIn("stick")).toEqual(["# waiting"]);
});

for (const [choice, kept] of [
  ["Add to this folder", ["# waiting"]],
  ["Delete", []],
] as const) {
  test(`work whose folder has moved is listed, and "${choice}" ends its wait`, async ({
    page,
    startStudio,
  }) => {
    const one = await startStudio(0, [], "one");
    await one.open(page, ROUTE);
    await editor(page).waitFor();
    await one.stop();
    await write(page, "# waiting");
    renameSync(dataFolder("one"), dataFolder("moved"));

    await (await startStudio(one.port, [], "moved")).open(page, "#/progress");
    const card = page.locator(".foreign-work .card");
    await expect(card).toContainText(`1 entry that did not reach ${workFolder("one")}`);
    await expectAccessible(page);
    await keepPictures(page, "foreign-work");
    page.once("dialog", (question) => question.accept());
    await press(page, choice);
    await expect(card).toHaveCount(0);
    await follow(page, "Exercises");
    await page.goto(`${one.origin}/${ROUTE}`);
    await expectInFolder(page);
    expect(sourcesIn("moved")).toEqual(kept);
    expect(JSON.stringify(await page.evaluate(() => ({ ...localStorage })))).not.toContain(
      "waiting",
    );
  });
}
