// The main journey in Firefox. Playwright drives only its own build of Firefox, so Puppeteer
// drives the installed one, over WebDriver BiDi.

import { spawnSync } from "node:child_process";
import { test as base } from "@playwright/test";
import puppeteer, { type Page } from "puppeteer-core";
import { exerciseFile } from "./actions";
import { expect, Studio, skipSearches } from "./studio";

const firefox =
  process.env.FIREFOX ??
  spawnSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], {
    encoding: "utf8",
  }).stdout.trim();

const test = base.extend<{ tab: Page }>({
  tab: async ({ viewport }, use) => {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: firefox,
      defaultViewport: viewport,
    });
    const tab = await browser.newPage();
    tab.setDefaultTimeout(100_000);
    await tab.evaluateOnNewDocument(skipSearches);
    const faults: unknown[] = [];
    tab.on("pageerror", (error) => faults.push(error));
    await use(tab);
    await browser.close();
    expect(faults).toEqual([]);
  },
});

test.skip(!firefox && !process.env.CI, "Firefox is not installed. Run scripts/setup-studio.");

const see = (tab: Page, selector: string, text: string) =>
  tab.waitForSelector(`${selector} ::-p-text(${JSON.stringify(text)})`, { visible: true });

const press = (tab: Page, label: string) =>
  tab.locator(`button ::-p-text(${JSON.stringify(label)})`).click();

async function write(tab: Page, source: string) {
  const modifier = process.platform === "darwin" ? "Meta" : "Control";
  await tab.locator(".cm-content").click();
  await tab.keyboard.down(modifier);
  await tab.keyboard.press("a");
  await tab.keyboard.up(modifier);
  await tab.$eval(
    ".cm-content",
    (editor, text) => {
      const paste = new ClipboardEvent("paste", { clipboardData: new DataTransfer() });
      paste.clipboardData?.setData("text/plain", text);
      editor.dispatchEvent(paste);
    },
    source,
  );
}

test("Firefox: read, watch, fail, watch the failure, step, pass, reload, change port @full", async ({
  tab,
}) => {
  const model = exerciseFile("range-jumps", "model.py");
  let studio = await Studio.start();
  try {
    await tab.goto(studio.address);
    await tab.locator('.cards a[href$="/range-jumps"]').click();
    await press(tab, "Show hint 1");
    await tab.waitForSelector(".hints li");
    await tab.locator('[aria-label="Watch example 1"]').click();
    await tab.waitForFunction(
      () => Number(document.querySelector<HTMLInputElement>("input[type=range]")?.value) > 1,
    );

    await write(tab, model.replace("if farthest == index:", "if False:"));
    await press(tab, "Submit");
    await see(tab, ".results", "Wrong answer");
    await tab.waitForSelector(".diagnosis");
    await press(tab, "Play this case");
    await see(tab, ".watch", "The case that broke your solution");
    await tab.waitForFunction(() =>
      document.querySelector(".pl-answer")?.textContent?.includes("No route"),
    );
    await tab.locator(".results button ::-p-text(Step through my code)").click();
    await tab.waitForSelector(".cm-line.cm-lit");
    await tab.keyboard.press("End");
    await see(tab, ".st-commentary", "expected -1");
    await press(tab, "Use as my input");
    await tab.waitForSelector(".own-input textarea:focus");
    await press(tab, "Run");
    await see(tab, ".results", "Right on 0 of 1 case");

    await write(tab, model);
    await press(tab, "Submit");
    await see(tab, ".results", "Accepted");
    await tab.locator(".cm-line:last-child").click();
    await tab.keyboard.type("# typed");
    await tab.reload();
    await see(tab, ".cm-content", "# typed");
    await tab.waitForSelector("[data-state=in-folder]");

    await studio.stop();
    studio = await Studio.start();
    await tab.goto(`${studio.address}#/progress`);
    await see(tab, "main", "accepted, in 2 submissions.");
    await tab.locator('[aria-label$="in Python: accepted"]').click();
    await see(tab, ".cm-content", "# typed");
    await press(tab, "Versions");
    await press(tab, "Restore the last accepted");
    const shown = await tab.$$eval(".cm-line", (lines) => lines.map((it) => it.textContent));
    expect(shown.join("\n")).toBe(model);
  } finally {
    await studio.stop();
  }
});
