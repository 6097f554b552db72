import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectTheme, keepPicture } from "./studio";

const WIDE = { width: 1440, height: 900 };
const PHONE = { width: 390, height: 844 };

/** Checks a view in both themes, wide and on a phone: with axe, and for overflow. */
export async function inspect(page: Page, name: string) {
  for (const size of [PHONE, WIDE]) {
    await page.setViewportSize(size);
    for (const colorScheme of ["dark", "light"] as const) {
      // Without motion, or axe could read a colour that is halfway between the themes.
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await expectTheme(page, colorScheme);
      await keepPicture(page, `${name}-${size.width}-${colorScheme}`);
      // Contrast goes by the theme and structure by the width, so two of the four cover both.
      if ((size === PHONE) === (colorScheme === "dark")) await expectAccessible(page);
    }
    const overflowing = await page
      .locator("html, .panel, .results, .pane-bar, .run-bar, dialog")
      .evaluateAll((all) =>
        all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.className),
      );
    expect(overflowing, `${name} at ${size.width}`).toEqual([]);
  }
}
