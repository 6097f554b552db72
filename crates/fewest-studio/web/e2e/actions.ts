// What a learner does on an exercise's page.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./studio";

export const editor = (page: Page) => page.getByRole("textbox", { name: "Your solution" });
export const ownInput = (page: Page) => page.getByRole("textbox", { name: "My own input" });
export const result = (page: Page) => page.getByRole("region", { name: "Result" });
export const follow = (page: Page, name: string) =>
  page.getByRole("link", { name, exact: true }).click();

export async function press(page: Page, name: string | RegExp) {
  // A tab in the background draws a frame a second, and a click waits for two.
  await page.bringToFront();
  await page.getByRole("button", { name, exact: true }).click();
}

const EXERCISES = new URL("../../../fewest-exercises/exercises/", import.meta.url);

/** The names of the built-in exercises. */
export const BUILT_IN = readdirSync(EXERCISES).filter((name) => /^[a-z-]+$/.test(name));

export function exerciseFile(exercise: string, name: string) {
  return readFileSync(new URL(`${exercise}/${name}`, EXERCISES), "utf8");
}

/** Replaces all the text in the editor, as a paste would. */
export async function write(page: Page, source: string) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

export async function chooseLanguage(page: Page, label: string) {
  await page.getByRole("combobox", { name: "Language" }).selectOption({ label });
}

export async function showOwnInput(page: Page) {
  await page.getByRole("combobox", { name: "Input for Run" }).selectOption("own");
  return ownInput(page);
}

/** Waits until the data folder has all that the tab knows of. */
export async function expectInFolder(page: Page) {
  await expect(page.locator(".save-state")).toHaveAttribute("data-state", "in-folder");
}

/** Takes up all the room that is left in the browser's storage. */
export function fillStorage(page: Page) {
  return page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
}

export async function expectVerdict(page: Page, title: string | RegExp) {
  const heading = result(page).getByRole("heading", { level: 2 });
  await heading.waitFor({ timeout: 100_000 });
  await expect(heading).toHaveText(title);
}

export async function submit(page: Page, source: string, verdict: string) {
  await write(page, source);
  await press(page, "Submit");
  await expectVerdict(page, verdict);
}

/** The text of every version in the dialog, latest first. */
export async function versions(page: Page, opener = "Versions") {
  await press(page, opener);
  const dialog = page.getByRole("dialog");
  const rows = await dialog.locator("summary").all();
  for (const row of rows) await row.click();
  await expect(dialog.locator("pre")).toHaveCount(rows.length);
  const sources = await dialog.locator("pre").allTextContents();
  await press(page, "Close");
  return sources;
}

export async function importFile(page: Page, contents: string | Buffer, name = "work.json") {
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Import");
  const path = test.info().outputPath(name);
  writeFileSync(path, contents);
  await (await chooser).setFiles(path);
}

export async function exportFile(page: Page, label = "Export") {
  const download = page.waitForEvent("download");
  await press(page, label);
  return readFileSync(await (await download).path(), "utf8");
}

/** Puts values in the browser's storage before the studio's page has ever run. */
export async function plant(page: Page, origin: string, values: Record<string, string>) {
  await page.goto(`${origin}/licences.txt`);
  await page.evaluate((planted) => void Object.assign(localStorage, planted), values);
}

/** Deletes the oldest version of the draft. */
export async function deleteOldest(page: Page) {
  await press(page, "Versions");
  await page.getByRole("dialog").locator("summary").last().click();
  page.once("dialog", (question) => question.accept());
  await press(page, "Delete");
  await press(page, "Close");
}
