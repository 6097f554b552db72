import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { fewest, generated, partsOf, REACHES } from "./player-driver";
import { expect, expectAccessible, test } from "./studio";

test("the exported file plays from disk, offline, by each method", async ({ page }, info) => {
  const file = info.outputPath("a page's name.html");
  // The second run replaces the first's page.
  fewest("explain", "chutes", "[[-1]]", "--html", file);
  fewest("explain", REACHES.puzzle, REACHES.input, "--method", "backward-dp", "--html", file);
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(file).href);
  const player = partsOf(page);
  await expect(player.sentence).toContainText("work backward");
  await expect(player.button("Random")).toHaveCount(0);
  await expectAccessible(page);

  await page.keyboard.press("ArrowRight");
  await expect(player.sentence).toContainText("Visit index 10");
  await player.field("Greedy").check();
  await player.field("Speed").selectOption("256");
  await player.button("Play").click();
  await expect(player.sentence).toContainText("the goal (move 5 of 5)");

  const saving = page.waitForEvent("download");
  await player.button("Save SVG").click();
  expect(readFileSync(await (await saving).path(), "utf8")).toContain("the goal (move 5 of 5)");

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.scrubber.fill("4");
  await player.button("Copy link").click();
  await expect(player.button("Copied")).toBeVisible();
  const address = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto("about:blank");
  await page.goto(address);
  await expect(player.field("Greedy")).toBeChecked();
  await expect(player.scrubber).toHaveValue("4");
});

test("the file leaves out a method that is too slow, and the text that was read", async ({
  page,
}, info) => {
  const file = info.outputPath("long.html");
  const { puzzle, input } = generated("range-jumps", "medium", 200);
  fewest("explain", puzzle, `// </script> private note\n${input}`, "--html", file);
  expect(readFileSync(file, "utf8")).not.toContain("private note");
  await page.goto(pathToFileURL(file).href);
  const methods = page.getByRole("radiogroup", { name: "Method" }).locator("label");
  await expect(methods).toHaveText(["Greedy", "Forward DP", "Backward DP"]);
});

test("the file plays inside the frame that a notebook gives it", async ({ page }, info) => {
  const file = info.outputPath("framed.html");
  fewest("explain", REACHES.puzzle, REACHES.input, "--html", file);
  await page.setContent(
    '<iframe sandbox="allow-scripts allow-downloads" width="900" height="720">',
  );
  await page
    .locator("iframe")
    .evaluate((frame, html) => frame.setAttribute("srcdoc", html), readFileSync(file, "utf8"));
  const frame = page.frameLocator("iframe");
  await frame.getByLabel("Speed").selectOption("256");
  await frame.getByRole("button", { name: "Play", exact: true }).click();
  await expect(frame.getByText("the goal (move 5 of 5)").first()).toBeVisible();
});
