// The site without a pointer, and without motion.

import type { Locator, Page } from "@playwright/test";
import { editor, exerciseFile, expectVerdict, press, result, write } from "./actions";
import { expect, test } from "./studio";

/** Presses Tab until the target has the focus. */
async function tabTo(page: Page, target: Locator, key = "Tab") {
  await target.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((it) => it === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reached ${target}`);
}

test("an exercise can be read, watched and solved by keyboard alone", async ({ page, studio }) => {
  const activate = async (role: "link" | "button", name: string | RegExp, key = "Tab") => {
    await tabTo(page, page.getByRole(role, { name, exact: true }), key);
    await page.keyboard.press("Enter");
  };
  await studio.open(page);
  await tabTo(page, page.locator('.cards a[href$="/equal-jumps"]'));
  await page.keyboard.press("Enter");
  await activate("button", /Show hint 1/);
  await expect(page.locator(".hints li")).toHaveCount(1);

  await tabTo(page, page.getByRole("separator"));
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("separator")).toHaveAttribute("aria-valuenow", "48");

  await tabTo(page, editor(page));
  await page.keyboard.press("ControlOrMeta+Enter");
  await expectVerdict(page, /examples/);
  await page.keyboard.press("ControlOrMeta+Shift+Enter");
  await expectVerdict(page, "Wrong answer");

  // Tab indents, so the way out of the editor is Escape first.
  await page.keyboard.press("Escape");
  await activate("button", "Play this case");
  await expect(page.getByRole("slider")).toBeVisible();
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("slider")).toHaveValue("1");

  await activate("button", "Versions");
  await expect(page.getByRole("dialog")).toContainText("Wrong answer");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Versions" })).toBeFocused();

  await tabTo(page, editor(page));
  await write(page, exerciseFile("equal-jumps", "model.py"));
  await page.keyboard.press("Escape");
  await activate("button", "Submit");
  await expectVerdict(page, "Accepted");
  await expect(page.locator(".workbench").getByRole("status")).toHaveText("Accepted");
  await activate("button", "Hide the result");
  await expect(result(page)).toBeHidden();
  await expect(page.getByRole("button", { name: "Run", exact: true })).toBeFocused();
});

test("with reduced motion, nothing moves by itself", async ({ page, studio }) => {
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await studio.open(page, "#/exercise/range-jumps");
  await write(page, "import time; time.sleep(600)\ndef minJumps(arr): return 0");
  await press(page, "Run");
  await expect(result(page).getByRole("progressbar")).toBeVisible();
  expect(await animations()).toBeGreaterThan(0);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await press(page, "Show hint 1 of 4");
  await press(page, "Watch example 1");
  await expect(page.getByRole("button", { name: /^Play\b/ })).toBeVisible();
  await expect(page.getByRole("slider")).toHaveValue("0");
  expect(await animations()).toBe(0);
});

test("the theme follows the system until it is switched", async ({ page, studio }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await studio.open(page);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(14, 16, 22)");
  await press(page, "Switch to the light theme");
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(246, 245, 241)");
});
