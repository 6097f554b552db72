// Export and import.

import { readFileSync } from "node:fs";
import { editor, exportFile, follow, importFile, versions, write } from "./actions";
import { expect, test } from "./studio";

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
  await expect(page.getByText("For 1 solution the file and this browser differ")).toBeVisible();
  await page.goBack();
  expect(await versions(page)).toEqual(["# mine", "# from the file: é → 道"]);

  await follow(page, "Progress");
  const fromTheFuture = V1.replaceAll("1700000001000", "9000000000000").replace(
    /# from[^"]*/,
    "# theirs",
  );
  await importFile(page, fromTheFuture);
  await expect(page.getByText("Imported 1 draft and")).toBeVisible();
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
    [Buffer.from([0x89, 0x50, 0, 0xff]), "not JSON"],
    ["null", "not a file made by"],
    ['{"name":"package"}', "not a file made by"],
    [V1.replace('"version": 1', '"version": 2'), "from a newer fewest"],
    [V1.replace('"entries"', '"other"'), "It is damaged"],
    [V1.replace('"// from the file"', "7"), "entry 3 is damaged"],
    [V1.replace("1700000000000", "1e300"), "entry 3 is damaged"],
    [V1.replace("1700000000000", "8639999999999999"), "entry 3 is damaged"],
    [" ".repeat(20 * 2 ** 20 + 1), "over 20 MB"],
  ];
  for (const [index, [contents, cause]] of files.entries()) {
    await importFile(page, contents, `${index}.json`);
    await expect(page.getByText(`Nothing was imported from “${index}.json”`)).toContainText(cause);
  }
  expect(await exportFile(page)).toBe(before);
});
