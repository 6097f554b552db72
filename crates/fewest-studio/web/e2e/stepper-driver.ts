// What the tests of the faulty line and the stepper share: their parts by name.

import type { Page } from "@playwright/test";
import type { Located } from "../src/generated/Located";
import { follow, write } from "./actions";
import { expect } from "./studio";

export function partsOf(page: Page) {
  const root = page.getByRole("region", { name: "Stepper" });
  return {
    root,
    box: page.getByRole("textbox", { name: "Input to step through" }),
    message: page.locator(".panel:visible .step-message"),
    scrubber: root.getByRole("slider"),
    sentence: root.locator(".st-sentence"),
    changed: root.locator(".st-variables [data-changed] dt"),
    pointers: root.locator(".st-pointer"),
    code: root.locator(".st-code"),
    litInPane: root.locator(".st-code [aria-current]"),
    litInEditor: page.locator(".cm-line.cm-lit"),
    lane: (name: string) => root.locator(`[data-lane="${name}"] text`),
    value: (name: string) =>
      root.locator("dl > div", { has: page.getByText(name, { exact: true }) }).locator("dd"),
    button: (name: string | RegExp) => root.getByRole("button", { name, exact: true }),
  };
}

/** The numbers of the lines that are marked in the editor's gutter. */
export const marked = (page: Page) => page.locator(".cm-gutterElement.cm-marked");

export async function stepThrough(page: Page, source: string, input: string) {
  const stepper = partsOf(page);
  await write(page, source);
  await follow(page, "Step");
  await stepper.box.fill(input);
  await stepper.box.press("Enter");
  await expect(page.locator(".step-panel[data-busy]")).toHaveCount(0, { timeout: 100_000 });
  return stepper;
}

/** Waits for as long as the test may take, since a real search is given no limit here. */
export const searchEnded = (page: Page) =>
  page.locator(".search:not([data-state=searching])").waitFor();

/** Holds each search back. The function that it gives answers the latest. */
export async function holdSearches(page: Page) {
  let answer: ((outcome: Located) => Promise<void>) | undefined;
  await page.route("**/api/locate", (route) => {
    answer = (outcome) => route.fulfill({ body: `${JSON.stringify({ outcome })}\n` });
  });
  return async (outcome: Located) => {
    await expect.poll(() => answer !== undefined).toBe(true);
    const latest = answer;
    answer = undefined;
    await latest?.(outcome);
  };
}
