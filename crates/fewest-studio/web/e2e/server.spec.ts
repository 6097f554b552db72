// The page and the server's guards, as a browser meets them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import {
  editor,
  expectVerdict,
  follow,
  importFile,
  press,
  result,
  submit,
  versions,
  write,
} from "./actions";
import { binary, dataFolder, expect, Studio, test } from "./studio";

const RANGE = "#/exercise/range-jumps";
const ZERO = "def minJumps(arr): return 0";

test("the token leaves the address, and a reload or a second tab can still run", async ({
  page,
  context,
  studio,
}) => {
  await studio.open(page, RANGE);
  await expect(page).toHaveURL(`${studio.origin}/${RANGE}`);
  await page.reload();
  const second = await context.newPage();
  await second.goto(`http://127.0.0.1:${studio.port}/?token=stale${RANGE}`);
  for (const tab of [page, second]) {
    await press(tab, "Run");
    await expectVerdict(tab, /examples/);
  }
});

test("without the token there is reading, and a word on how to run", async ({ page, studio }) => {
  await page.goto(`${studio.origin}/${RANGE}`);
  await expect(page.getByText("needs the studio’s current token")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Examples" })).toBeVisible();
});

test("the file that the browser is started with leads to a tab that can run", async ({ page }) => {
  test.skip(process.platform !== "linux", "The test stands in for xdg-open.");
  const home = test.info().outputPath("home");
  mkdirSync(home, { recursive: true });
  writeFileSync(`${home}/xdg-open`, "#!/bin/sh\n", { mode: 0o755 });
  const env = { ...process.env, HOME: home, PATH: `${home}:${process.env.PATH}` };
  const server = spawn(binary, ["studio", "--port", "0", "--data", dataFolder()], { env });
  const pages = () => readdirSync(home).filter((name) => name.endsWith(".html"));
  try {
    await once(server.stderr, "data");
    await page.goto(pathToFileURL(`${home}/${pages()[0]}`).href, { waitUntil: "commit" });
    await page.getByRole("link", { name: /^Start/ }).click();
    await editor(page).waitFor();
    expect(pages()).toEqual([]);
  } finally {
    server.kill();
  }
});

test("an old tab says what to do after a restart, and loses nothing", async ({ page, context }) => {
  let studio = await Studio.start();
  try {
    await studio.open(page, RANGE);
    await write(page, "import time; time.sleep(600)\ndef minJumps(arr): return 0");
    await press(page, "Submit");
    await expect(result(page).getByRole("progressbar")).toBeVisible();
    await studio.stop();
    await expect(page.getByText("The studio has stopped.")).toBeVisible();
    await write(page, ZERO);
    await follow(page, "Lesson");
    await expect(page.getByRole("heading", { name: "Intuition" })).toBeVisible();
    await follow(page, "Watch");

    studio = await Studio.start(studio.port);
    await expect(page.getByText("needs the studio’s current token")).toBeVisible();
    await studio.open(await context.newPage());
    await expect(page.locator(".notice")).toHaveCount(0);
    await expect(page.getByRole("slider")).toBeVisible();
    await expect(editor(page)).toHaveText(ZERO);
    await press(page, "Run");
    await expectVerdict(page, /examples/);
  } finally {
    await studio.stop();
  }
});

test("a link holds no token, and opens at its step after a restart", async ({ page }) => {
  let studio = await Studio.start();
  try {
    await studio.open(page, "#/play");
    await expect(page).toHaveURL(/#\/play\/v1/);
    const opening = page.url();
    await page.getByRole("slider").fill("7");
    await expect(page).not.toHaveURL(opening);
    const link = page.url();
    expect(link).not.toContain(new URL(studio.address).searchParams.get("token"));
    await studio.stop();
    studio = await Studio.start(studio.port);
    await studio.open(page);
    await expect(page).toHaveURL(`${studio.origin}/`);
    await page.goto(link);
    await expect(page.getByRole("slider")).toHaveValue("7");
  } finally {
    await studio.stop();
  }
});

test("the browser enforces the content security policy", async ({ browser, studio }) => {
  // A context of its own: in the usual one, a violation fails the test.
  const page = await browser.newPage();
  await studio.open(page);
  const blocked = await page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (it) =>
          resolve(it.effectiveDirective),
        );
        const script = document.createElement("script");
        script.textContent = "document.body.dataset.ran = 'yes'";
        document.body.append(script);
      }),
  );
  expect(blocked).toBe("script-src-elem");
  await expect(page.locator("body")).not.toHaveAttribute("data-ran");
  await page.close();
});

test("output, errors, input and imports stay text", async ({ page, studio }) => {
  const markup = "<img id=planted src=x>";
  const expectText = async (place = result(page)) => {
    await expect(place).toContainText(markup);
    await expect(page.locator("#planted")).toHaveCount(0);
  };
  await studio.open(page, RANGE);
  await write(page, `def minJumps(arr):\n  print("${markup}")\n  return 0`);
  await press(page, "Run");
  await expectText();
  await submit(page, `def minJumps(arr): raise ValueError("${markup}")`, "Crashed");
  await expectText();
  await submit(page, `${markup}\n${ZERO}`, "Compile error");
  await expectText();

  await page.getByRole("combobox", { name: "Input for Run" }).selectOption("own");
  await page.getByRole("textbox", { name: "My own input" }).fill(`[1, ${markup}]`);
  await press(page, "Run");
  await expectVerdict(page, "Not run");
  await expectText();

  await follow(page, "Progress");
  const slot = { exercise: "range-jumps", language: "python", at: 5 };
  const entries = [
    { kind: "draft", ...slot, source: markup },
    { kind: "submission", ...slot, draft: 5, verdict: markup },
  ];
  await importFile(page, "[]", `${markup}.json`);
  await expectText(page.locator(".outcome"));
  await importFile(page, JSON.stringify({ format: "fewest-studio", version: 1, entries }));
  await expect(page.getByText("Imported 1 draft")).toBeVisible();
  await page.goBack();
  expect(await versions(page)).toContain(markup);
  await press(page, "Versions");
  await expectText(page.getByRole("dialog"));
});

test("the first page links to the licences of what is embedded", async ({ page, studio }) => {
  await studio.open(page);
  await page.getByRole("link", { name: "Third-party licences" }).click();
  const text = page.locator("pre");
  await expect(text).toContainText(/@codemirror\/view[^#]*Permission is hereby granted/);
  for (const font of ["inter", "jetbrains-mono"]) {
    await expect(text).toContainText(new RegExp(`variable/${font}[^#]*SIL OPEN FONT LICENSE`));
  }
});
