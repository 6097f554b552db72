// What the player's tests share: its parts by name, and inputs from the real binary.

import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { encodeLink } from "../src/player/link";
import type { PlayerState } from "../src/player/state";
import { binary, expect, type Studio } from "./studio";

export const BOARD = { puzzle: "chutes", input: "3->16, 18->5, 19->32, 34->21", tiles: 36 };
export const VALUES = { puzzle: "value-jumps", input: "[5, 8, 3, 6, 1, 9, 7, 5, 2, 8, 3, 7]" };
export const REACHES = { puzzle: "range-jumps", input: "[2, 4, 1, 2, 3, 0, 1, 3, 1, 0, 2, 1]" };

export function fewest(...args: string[]) {
  return execFileSync(binary, args, { encoding: "utf8", stdio: "pipe" });
}

export function generated(puzzle: string, shape: string, size: number) {
  const input = fewest("gen", puzzle, "--shape", shape, "--size", String(size), "--seed", "3");
  return { puzzle, input };
}

function boxedPositions(stage: Element) {
  const boxes = [...stage.querySelectorAll(".pl-band")].map((it) => it.getBoundingClientRect());
  return [...stage.querySelectorAll("[data-position]")].flatMap((cell, position) => {
    const { x, y } = cell.getBoundingClientRect();
    const holds = (box: DOMRect) =>
      box.left <= x && x < box.right - 9 && box.top <= y && y < box.bottom;
    return boxes.some(holds) ? [position] : [];
  });
}

/** Holds back every scene from now on, until the function that it gives is called. */
export async function holdScenes(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/api/scene", (route) => released.then(() => route.continue()));
  return release;
}

export function partsOf(page: Page) {
  const root = page.getByRole("region", { name: "Search player" });
  const answer = root.locator(".pl-answer");
  /** Waits until no change is under way. */
  const settled = () => expect(root).not.toHaveAttribute("data-busy");
  return {
    root,
    settled,
    /** Skips to the end, where the answer is shown, and leaves the focus where it is. */
    async expectAnswer(text: string) {
      await settled();
      await answer.dispatchEvent("click");
      await expect(answer).toHaveText(text);
    },
    /** The positions inside a box: in reach, or linked by value. */
    boxed: () => root.locator(".pl-viewport").evaluate(boxedPositions),
    stage: root.locator(".pl-viewport"),
    answer,
    sentence: root.locator(".pl-sentence"),
    litLine: root.locator(".pl-code [aria-current]"),
    scrubber: root.getByRole("slider", { name: "Step" }),
    notice: root.getByRole("alert"),
    values: root.locator(".pl-value"),
    chutes: root.locator(".pl-leads"),
    button: (name: string) => root.getByRole("button", { name, exact: true }),
    field: (name: string) => root.getByLabel(name, { exact: true }),
    cell: (position: number) => root.locator(`[data-position="${position}"]`),
    /** Clicks a cell of an array, and types a number into its form. */
    async setCell(position: number, value: number) {
      await root.locator(`[data-position="${position}"]`).click();
      await page.keyboard.type(`${value}\n`);
    },
    /** The positions drawn in a state, such as `frontier`. */
    marked: (state: string) =>
      root
        .locator(`[data-position][data-state=${state}]`)
        .evaluateAll((cells) => cells.map((cell) => Number(cell.getAttribute("data-position")))),
  };
}

export async function openPlayer(studio: Studio, page: Page, state: PlayerState) {
  await page.goto("about:blank");
  await studio.open(page, `#/play/${encodeLink(state)}`);
  const player = partsOf(page);
  await expect(player.sentence.or(player.notice).filter({ hasText: /./ }).first()).toBeVisible();
  return player;
}
