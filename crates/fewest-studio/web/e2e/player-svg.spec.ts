import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { BOARD, openPlayer, VALUES } from "./player-driver";
import { expect, test } from "./studio";

/** How each rectangle and line that shows is painted, with its colours as sRGB bytes. */
function paints(root: Element) {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  const bytes = (colour: string) => {
    if (colour === "none") return colour;
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    return String(canvas.getImageData(0, 0, 1, 1).data);
  };
  return [...root.querySelectorAll("rect, path[d]:not([d=''])")].map((shape) => {
    const { fill, stroke, strokeWidth, strokeDasharray } = getComputedStyle(shape);
    const place = shape.getAttribute("d") ?? shape.getAttribute("x");
    return [place, bytes(fill), bytes(stroke), strokeWidth, strokeDasharray].join(" ");
  });
}

for (const [state, colorScheme] of [
  [{ ...BOARD, step: 22 }, "light"],
  [{ ...VALUES, link: "multiple", step: 12 }, "dark"],
] as const) {
  test(`a saved frame of ${state.puzzle} looks the same on its own`, async ({
    studio,
    page,
  }, info) => {
    await page.emulateMedia({ colorScheme });
    const player = await openPlayer(studio, page, state);
    const [onStage, sentence] = [
      await player.stage.evaluate(paints),
      await player.sentence.innerText(),
    ];
    const labels = await player.stage.locator("text:visible").allTextContents();
    const saving = page.waitForEvent("download");
    await player.button("Save SVG").click();
    const download = await saving;
    expect(download.suggestedFilename()).toBe(`${state.puzzle}-bfs-step-${state.step + 1}.svg`);
    const file = info.outputPath("frame.svg");
    await download.saveAs(file);
    expect(readFileSync(file, "utf8")).not.toMatch(/class=|style|var\(|color\(|oklch|href|script/);

    await page.goto(pathToFileURL(file).href);
    const [drawing, caption] = await page.locator("svg > g").all();
    expect(await drawing?.evaluate(paints)).toEqual(onStage);
    expect(new Set(await drawing?.locator("text:visible").allTextContents())).toEqual(
      new Set(labels),
    );
    expect((await caption?.locator("text").allTextContents())?.join(" ")).toBe(sentence);
  });
}
