// Export and import.

import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import {
  editor,
  expectInFolder,
  exportFile,
  follow,
  importFile,
  ownInput,
  press,
  showOwnInput,
  versions,
  write,
} from "./actions";
import { entriesIn, expect, expectAccessible, keepPictures, test, workFolder } from "./studio";

const V1 = readFileSync(new URL("fixtures/export-v1.json", import.meta.url), "utf8");

test("an export in format 1 imports, and exports again unchanged", async ({ page, studio }) => {
  await studio.open(page, "#/progress");
  await importFile(page, V1);
  await expect(page.getByText("Imported 2 drafts and 1 submission.")).toBeVisible();
  await expect(page.getByRole("link", { name: /in Rust: in progress/ })).toBeVisible();
  expect(JSON.parse(await exportFile(page))).toEqual(JSON.parse(V1));
  await page.getByRole("link", { name: /in Python: accepted/ }).click();
  await expect(editor(page)).toHaveText("# from the file: é → 道");
});

for (const encoding of ["utf8", "utf16le"] as const) {
  test(`a file saved again as ${encoding} with a mark and CRLF is the same file`, async ({
    page,
    studio,
  }) => {
    await studio.open(page, "#/progress");
    await importFile(page, V1);
    await importFile(page, Buffer.from(`\ufeff${V1.replaceAll("\n", "\r\n")}`, encoding));
    await expect(page.getByText("already has everything")).toBeVisible();
  });
}

test("an import that conflicts keeps both texts, whichever is later", async ({ page, studio }) => {
  await studio.open(page, "#/exercise/chutes");
  await write(page, "# mine");
  await follow(page, "Progress");
  await importFile(page, V1);
  await expect(page.locator(".outcome.warn li")).toHaveText([
    / in Python differs. Your text is later/,
  ]);
  await page.goBack();
  expect(await versions(page)).toEqual(["# mine", "# from the file: é → 道"]);

  await follow(page, "Progress");
  const fromTheFuture = V1.replaceAll("1700000001000", "9000000000000").replace(
    /# from[^"]*/,
    "# theirs",
  );
  await importFile(page, fromTheFuture);
  await expect(page.getByText("Imported 1 draft and")).toContainText("The file’s text is later");
  await page.goBack();
  await expect(editor(page)).toHaveText("# theirs");
  await write(page, "# mine again");
  await page.reload();
  expect((await versions(page)).slice(0, 3)).toEqual(["# mine again", "# theirs", "# mine"]);
});

test("a bad import names its fault and changes nothing", async ({ page, studio }) => {
  await studio.open(page, "#/exercise/chutes");
  await write(page, "# mine");
  await follow(page, "Progress");
  const before = await exportFile(page);
  const files: [string | Buffer, string][] = [
    ["", "not JSON"],
    [V1.slice(0, 200), "cut short"],
    [Buffer.from([0x89, 0x50, 0, 0xff]), "not valid UTF-8"],
    [Buffer.from(V1.replace(" → 道", ""), "latin1"), "not valid UTF-8"],
    ["null", "not a file made by"],
    ['{"name":"package"}', "not a file made by"],
    [V1.replace('"version": 1', '"version": 2'), "from a newer fewest"],
    [V1.replace('"entries"', '"other"'), "It is damaged"],
    [V1.replace('"// from the file"', "7"), "entry 3 is damaged"],
    [V1.replace("1700000000000", "1e300"), "entry 3 is damaged"],
    [V1.replace("1700000000000", "8639999999999999"), "entry 3 is damaged"],
    [V1.replace('"entries"', '"inputs": [{}], "entries"'), "input 1 is damaged"],
  ];
  for (const [index, [contents, cause]] of files.entries()) {
    await importFile(page, contents, `${index}.json`);
    await expect(page.getByText(`Nothing was imported from “${index}.json”`)).toContainText(cause);
  }
  const huge = test.info().outputPath("huge.json");
  writeFileSync(huge, "");
  truncateSync(huge, 500 * 2 ** 20 + 1);
  await page.locator("input[type=file]").setInputFiles(huge);
  await expect(page.getByText("over 500 MB")).toBeVisible();
  expect(await exportFile(page)).toBe(before);
});

test("own inputs are imported and exported", async ({ page, studio }) => {
  const file = readFileSync(new URL("fixtures/export-v1-inputs.json", import.meta.url), "utf8");
  await studio.open(page, "#/progress");
  await importFile(page, file);
  await expect(page.getByText("and 1 own input.")).toBeVisible();
  expect(JSON.parse(await exportFile(page))).toEqual(JSON.parse(file));
  await page.goto(`${studio.origin}/#/exercise/range-jumps`);
  await showOwnInput(page);
  await expect(ownInput(page)).toHaveValue("[2,3,1,1,4]");
});

test("unknown exercises, languages and verdicts are named and kept", async ({ page, studio }) => {
  const file = V1.replace("range-jumps", "../class/week 1")
    .replace('"rust"', '"cobol"')
    .replace('"accepted"', '"splendid"');
  await studio.open(page, "#/progress");
  await importFile(page, file);
  await expect(page.locator(".outcome.warn li")).toContainText([
    "exercise “../class/week 1”",
    "language “cobol”",
    "verdict “splendid”",
  ]);
  await page.reload();
  expect(JSON.parse(await exportFile(page))).toEqual(JSON.parse(file));
});

test("a tab without the token has no editor, and neither exports nor imports", async ({
  page,
  context,
  studio,
  startStudio,
}) => {
  await studio.open(page, "#/exercise/chutes");
  await write(page, "# mine");
  await expectInFolder(page);
  await studio.stop();
  const restarted = await startStudio(studio.port);
  await page.reload();
  await expect(page.getByText("The editor appears here")).toBeVisible();
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await expectAccessible(page);
  await keepPictures(page, "no-token");

  const outcome = page.locator(".outcome.bad");
  await follow(page, "Progress");
  await expect(page.getByText("Your work is not open in this tab")).toBeVisible();
  await press(page, "Export");
  await expect(outcome).toContainText("Nothing was exported. Open the address");
  await expect(outcome.getByRole("button")).toHaveCount(0);
  await importFile(page, V1);
  await expect(outcome).toContainText("Nothing was imported");

  await page.goBack();
  await restarted.open(await context.newPage());
  await expect(editor(page)).toHaveText("# mine");
  expect(entriesIn()).toHaveLength(1);
});

test("an export has all that is in the folder, or says what it lacks", async ({ page, studio }) => {
  const exported = async (label: string) => {
    const download = page.waitForEvent("download");
    const { entries } = JSON.parse(await exportFile(page, label));
    return [entries.length, (await download).suggestedFilename().includes("partial")];
  };
  // So that only Export itself can find what is new.
  await page.route("**/api/work/save", () => {});
  await studio.open(page, "#/progress");
  await expect(page.getByText("in 0 submissions")).toBeVisible();
  const entry = { version: 1, id: "a", ...JSON.parse(V1).entries[1] };
  writeFileSync(`${workFolder()}/a.${entry.at}.0.json`, JSON.stringify(entry));
  expect(await exported("Export")).toEqual([1, false]);
  await expect(page.getByText("Exported all your work: 1 entry.")).toBeVisible();

  writeFileSync(`${workFolder()}/b.1.0.json`, "{");
  expect(await exported("Export")).toEqual([1, true]);
  await expect(page.getByText("without the work that cannot be read")).toBeVisible();

  studio.suspend();
  await press(page, "Export");
  await expect(page.getByText("Nothing was exported. The studio does not answer.")).toBeVisible();
  await keepPictures(page, "export-refused");
  expect(await exported("Export what this tab has")).toEqual([1, true]);
});

test("“Imported” waits until every entry is in the folder", async ({ page, studio }) => {
  const draft = { kind: "draft", exercise: "chutes", language: "python" };
  const entries = Array.from({ length: 300 }, (_, at) => ({
    ...draft,
    at,
    source: "#".repeat(800),
  }));
  let saves = 0;
  await page.route("**/api/work/save", (route) =>
    route.request().postDataJSON().entries.length > 0 && ++saves > 1
      ? route.fulfill({ status: 500, json: { error: "the disk is full" } })
      : route.continue(),
  );
  await studio.open(page, "#/progress");
  await importFile(page, JSON.stringify({ format: "fewest-studio", version: 1, entries }));
  await expect(page.locator(".outcome")).toHaveText(
    "The import is held up: 200 entries are not in your data folder yet.",
  );
  saves = -Infinity;
  await expect(page.locator(".outcome")).toContainText("Imported 300 drafts");
  expect(entriesIn()).toHaveLength(300);
});
