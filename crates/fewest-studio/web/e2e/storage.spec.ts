// The data folder, and the browser's copy of it.

import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import {
  editor,
  expectInFolder,
  expectVerdict,
  exportFile,
  fillStorage,
  follow,
  press,
  showOwnInput,
  submit,
  versions,
  write,
} from "./actions";
import { dataFolder, expect, test } from "./studio";

const CHUTES = "#/exercise/chutes";

const workFolder = () => join(dataFolder(), "work");

/** Puts values in the browser's storage before the studio's page has ever run. */
async function plant(page: Page, origin: string, values: Record<string, string>) {
  await page.goto(`${origin}/licences.txt`);
  await page.evaluate((it) => void Object.assign(localStorage, it), values);
}

function fixture(name: string): Record<string, string> {
  return JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8"));
}

test("work opens on another port, where the browser has nothing", async ({
  page,
  studio,
  startStudio,
}) => {
  await studio.open(page, CHUTES);
  await submit(page, "def fewestRolls(board): return 0", "Wrong answer");
  await (await showOwnInput(page)).fill("[[-1,-1],[-1,-1]]");
  await expectInFolder(page);
  await studio.stop("SIGKILL");

  await (await startStudio()).open(page, CHUTES);
  await expect(editor(page)).toHaveText("def fewestRolls(board): return 0");
  await expect(await showOwnInput(page)).toHaveValue("[[-1,-1],[-1,-1]]");
  await follow(page, "Progress");
  await expect(page.getByText("in 1 submission.")).toBeVisible();
  await expect(page.getByText(workFolder())).toBeVisible();
});

test("studios that share a folder share edits and deletions", async ({
  page,
  context,
  studio,
  startStudio,
}) => {
  const other = await context.newPage();
  await studio.open(page, CHUTES);
  await (await startStudio()).open(other, CHUTES);
  const returnTo = (tab: Page) => tab.evaluate(() => dispatchEvent(new Event("focus")));
  await write(page, "# unwanted");
  await expectInFolder(page);
  await returnTo(other);
  await expect(editor(other)).toHaveText("# unwanted");

  await write(other, "# wanted");
  await press(other, "Versions");
  await other.getByRole("dialog").locator("summary").last().click();
  other.once("dialog", (question) => question.accept());
  await press(other, "Delete");
  await expectInFolder(other);
  await page.reload();
  expect(await versions(page)).toEqual(["# wanted"]);
});

test("what is written while the server is stopped reaches the folder later", async ({
  page,
  context,
  studio,
  startStudio,
}) => {
  await studio.open(page, CHUTES);
  await editor(page).waitFor();
  await studio.stop();
  await write(page, "# offline");
  await expect(page.getByText("In this browser only")).toBeVisible();
  await page.close();

  const next = await context.newPage();
  const restarted = await startStudio(studio.port);
  await next.goto(`${restarted.origin}/${CHUTES}`);
  await expect(editor(next)).toHaveText("# offline");
  await restarted.open(next, CHUTES);
  await expectInFolder(next);
  await (await startStudio()).open(next, CHUTES);
  await expect(editor(next)).toHaveText("# offline");
});

test("a full browser loses nothing, and says so when the server stops too", async ({
  page,
  studio,
  startStudio,
}) => {
  const questions: string[] = [];
  page.on("dialog", (question) => {
    questions.push(question.type());
    return question.accept();
  });
  await studio.open(page, CHUTES);
  await editor(page).waitFor();
  await fillStorage(page);
  await write(page, "# in the folder");
  await (await showOwnInput(page)).fill("[[-1,4],[-1,-1]]");
  await expectInFolder(page);
  await expect(page.locator(".notice")).toHaveCount(0);

  await studio.stop();
  await write(page, "# in the tab");
  await expect(page.getByText("only in this tab")).toBeVisible();
  await expect(page.getByText("Not saved")).toBeVisible();
  await follow(page, "Lesson");
  const restarted = await startStudio(studio.port);
  await page.reload();
  expect(questions).toEqual(["beforeunload"]);
  await expect(editor(page)).toHaveText("# in the tab");
  expect(await exportFile(page, "Export now")).toContain("# in the tab");

  await restarted.open(page, CHUTES);
  await expectInFolder(page);
  expect(await versions(page)).toEqual(["# in the tab", "# in the folder"]);
  await expect(await showOwnInput(page)).toHaveValue("[[-1,4],[-1,-1]]");
});

test("a tab whose storage is full gets the new token from another", async ({
  page,
  context,
  studio,
  startStudio,
}) => {
  await studio.open(page, CHUTES);
  await editor(page).waitFor();
  await page.evaluate(() => localStorage.clear());
  await fillStorage(page);
  await studio.stop();
  await write(page, "# in the tab");
  await expect(page.getByText("Not saved")).toBeVisible();
  const other = await context.newPage();
  await (await startStudio(studio.port)).open(other, CHUTES);
  await expectInFolder(page);
  await other.reload();
  await expect(editor(other)).toHaveText("# in the tab");
});

test("with the browser's storage blocked, the studio saves and runs", async ({ page, studio }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  page.on("dialog", (question) => question.accept());
  await studio.open(page, CHUTES);
  await write(page, "def fewestRolls(board): return 1");
  await expectInFolder(page);
  await page.route("**/api/work/save", (route) => route.abort());
  await page.keyboard.type("0");
  await page.reload();
  await expect(editor(page)).toHaveText("def fewestRolls(board): return 10");
  await page.unrouteAll();
  await press(page, "Run");
  await expectVerdict(page, /examples/);
});

test("a folder that fails is reported, and is refilled when it is back", async ({
  page,
  studio,
  startStudio,
}) => {
  await studio.open(page, CHUTES);
  await write(page, "# before");
  await page.reload();
  await expectInFolder(page);
  renameSync(workFolder(), `${workFolder()}-lost`);
  writeFileSync(workFolder(), "a file in the way");
  await write(page, "# during");
  await expect(page.locator(".notice")).toContainText(workFolder());
  await expect(page.getByText("In this browser only")).toBeVisible();
  rmSync(workFolder());
  await expectInFolder(page);
  await expect(page.locator(".notice")).toHaveCount(0);
  await (await startStudio()).open(page, CHUTES);
  expect(await versions(page)).toEqual(["# during", "# before"]);
});

test("half of a surrogate pair does not hold up saving", async ({ page, studio }) => {
  const draft = { version: 1, kind: "draft", exercise: "chutes", language: "python", at: 1 };
  await plant(page, studio.origin, {
    "fewest.entry.1": JSON.stringify({ ...draft, source: "#\ud83d" }),
  });
  await studio.open(page, CHUTES);
  await expectInFolder(page);
});

test("what a newer release stored is named and left alone", async ({ page, studio }) => {
  const planted = { "fewest.entry.newer": '{"version":2}', "fewest.entry.damaged": "{" };
  writeFileSync(join(workFolder(), "newer.1.0.json"), '{"version":3}');
  await plant(page, studio.origin, planted);
  await studio.open(page, CHUTES);
  for (const words of ["newer.1.0.json is in format 3", "browser is in format 2", "is damaged"]) {
    await expect(page.locator(".notice")).toContainText(words);
  }
  await write(page, "# today");
  await press(page, "Reset");
  await expectInFolder(page);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(planted);
});

test("browser storage in format 1 opens whole, and moves to the folder", async ({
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
  for (const it of [studio, await startStudio()]) {
    await it.open(page, CHUTES);
    await expect(editor(page)).toHaveText("// stored");
    await expect(await showOwnInput(page)).toHaveValue("[[-1,3],[-1,-1]]");
    await expectInFolder(page);
    await follow(page, "Progress");
    await expect(page.getByRole("link", { name: /in Java: accepted/ })).toBeVisible();
    expect(JSON.parse(await exportFile(page)).inputs).toHaveLength(2);
  }
});

test("a browser that is full of versions hands them over, and has room again", async ({
  page,
  studio,
}) => {
  const slot = { version: 1, kind: "draft", exercise: "chutes", language: "python" };
  const stored = Array.from({ length: 100 }, (_, at) => [
    `fewest.entry.${at}`,
    JSON.stringify({ ...slot, at, source: `# ${at}\n`.padEnd(40_000, "#") }),
  ]);
  await plant(page, studio.origin, Object.fromEntries(stored));
  await fillStorage(page);
  await studio.open(page, CHUTES);
  await expectInFolder(page);
  expect(readdirSync(workFolder()).filter((name) => name.endsWith(".json"))).toHaveLength(100);

  await studio.stop();
  await write(page, "# offline");
  await expect(page.getByText("In this browser only")).toBeVisible();
  await follow(page, "Progress");
  expect(JSON.parse(await exportFile(page)).entries).toHaveLength(101);
});
