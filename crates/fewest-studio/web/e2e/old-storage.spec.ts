// What earlier releases left in a browser and in a data folder.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  BUILT_IN,
  editor,
  expectInFolder,
  exportFile,
  fillStorage,
  follow,
  plant,
  press,
  showOwnInput,
  versions,
  write,
} from "./actions";
import { FOUR_SIDES, serve } from "./course";
import { entriesIn, expect, test, workFolder } from "./studio";

const CHUTES = "#/exercise/chutes";
const DRAFT = { version: 1, kind: "draft", exercise: "chutes", language: "python" };

function fixture(name: string) {
  return JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8"));
}

test("a browser from before data folders opens whole, and moves to the folder", async ({
  page,
  studio,
  startStudio,
}) => {
  await plant(page, studio.origin, {
    ...fixture("storage-v1.json"),
    ...fixture("storage-v1-inputs.json"),
  });
  await studio.open(page, CHUTES);
  await expect(page.getByRole("button", { name: "Show hint 3 of" })).toBeAttached();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("separator")).toHaveAttribute("aria-valuenow", "40");
  await expect(page.locator(".notice")).toHaveCount(0);
  for (const served of [studio, await startStudio()]) {
    await served.open(page, CHUTES);
    await expect(editor(page)).toHaveText("// stored");
    await expect(await showOwnInput(page)).toHaveValue("[[-1,3],[-1,-1]]");
    await expectInFolder(page);
    await follow(page, "Progress");
    await expect(page.getByRole("link", { name: /in Java: accepted/ })).toBeVisible();
    expect(JSON.parse(await exportFile(page)).inputs).toHaveLength(2);
  }
});

test("a browser in format 1 passes another folder by, and opens whole with its own", async ({
  page,
  startStudio,
}) => {
  const { browser, folder } = fixture("storage-v1-and-its-folder.json");
  mkdirSync(workFolder("one"), { recursive: true });
  for (const name in folder) writeFileSync(join(workFolder("one"), name), folder[name]);
  const two = await startStudio(0, [], "two");
  await plant(page, two.origin, browser);
  await two.open(page, "#/exercise/can-finish");
  await expect(page.locator(".notice")).toContainText("work from an earlier release");
  await expect(editor(page)).toContainText("class Solution");
  await two.stop();
  expect(entriesIn("two")).toEqual([]);

  const one = await startStudio(two.port, serve("hops", FOUR_SIDES), "one");
  await one.open(page, "#/exercise/can-finish");
  expect(await versions(page)).toEqual([
    "# never reached the folder",
    expect.stringContaining("def canJump"),
  ]);
  await expect(await showOwnInput(page)).toHaveValue("[1,0]");
  await expect(page.locator(".hints li")).toHaveCount(1);
  await expect(page.locator(".notice")).toHaveCount(0);
  await one.open(page, "#/exercise/hops");
  await expect(editor(page)).toHaveText("# for the teacher");
  await expectInFolder(page);
  expect(entriesIn("one")).toHaveLength(5);
  for (const name in folder)
    expect(readFileSync(join(workFolder("one"), name), "utf8")).toBe(folder[name]);
  await follow(page, "Progress");
  await expect(page.getByText(`1 of ${BUILT_IN.length + 1} exercises accepted`)).toBeVisible();
});

test("a browser that is full of versions hands them over, and has room again", async ({
  page,
  studio,
}) => {
  const stored = Array.from({ length: 100 }, (_, at) => [
    `fewest.entry.${at}`,
    JSON.stringify({ ...DRAFT, at, source: `# ${at}\n`.padEnd(40_000, "#") }),
  ]);
  await plant(page, studio.origin, Object.fromEntries(stored));
  await fillStorage(page);
  await studio.open(page, CHUTES);
  await follow(page, "Go to it");
  await press(page, "Add to this folder");
  await page.goBack();
  await expectInFolder(page);
  expect(entriesIn()).toHaveLength(100);

  await studio.stop();
  await write(page, "# offline");
  await expect(page.getByText("In this browser only")).toBeVisible();
});

for (const store of ["session storage", "history"]) {
  test(`what a full browser had left in ${store} reaches the folder`, async ({ page, studio }) => {
    const saved = { ...DRAFT, id: "a", at: 1, source: "# saved" };
    writeFileSync(join(workFolder(), "a.1.0.json"), JSON.stringify(saved));
    const text = JSON.stringify({ ...DRAFT, at: 2, source: "# refused\ud83d" });
    await page.addInitScript(
      ([place, entry]) => {
        const held: [string, string][] = [["entry.a", entry]];
        if (place === "history") history.replaceState(new Map(held), "");
        else sessionStorage.setItem("fewest.held.v1", JSON.stringify(held));
      },
      [store, text],
    );
    await studio.open(page, CHUTES);
    await expect(editor(page)).toContainText("# refused");
    await expectInFolder(page);
    // Half of a surrogate pair is no text to the server, and must not hold up saving.
    expect(entriesIn().map(({ source }) => source)).toEqual(["# refused\ufffd"]);
  });
}
