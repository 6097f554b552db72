// Starts the real `fewest studio` for the tests, and watches every page for errors.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

export const binary =
  process.env.FEWEST ?? fileURLToPath(new URL("../../../../target/debug/fewest", import.meta.url));

export const dataFolder = (name = "data") => base.info().outputPath(name);

export const workFolder = (name?: string) => join(dataFolder(name), "work");

/** The entries that are on the disk. */
export function entriesIn(name?: string): { kind: string; source?: string }[] {
  const files = readdirSync(workFolder(name)).filter((file) => /\.\d+\.\w+\.json$/.test(file));
  return files.map((file) => JSON.parse(readFileSync(join(workFolder(name), file), "utf8")));
}

export class Studio {
  private constructor(
    private readonly server: ChildProcess,
    /** As printed, with the token. */
    readonly address: string,
  ) {}

  /** Each test has a data folder of its own, which its studios share unless `data` names another. */
  static async start(port = 0, env = process.env, more: string[] = [], data?: string) {
    const options = ["--no-open", "--port", String(port), "--data", dataFolder(data), ...more];
    const server = spawn(binary, ["studio", ...options], {
      stdio: ["ignore", "pipe", "ignore"],
      // A search that is not cut short finds the same line however busy the machine is.
      env: { ...env, FEWEST_SEARCH_SECONDS: "3600" },
    });
    for await (const line of createInterface(server.stdout)) return new Studio(server, line);
    throw new Error(`${binary} studio printed no address`);
  }

  get origin() {
    return new URL(this.address).origin;
  }

  get port() {
    return Number(new URL(this.address).port);
  }

  /** Opens the printed address at a route such as `#/play/…`. */
  async open(page: Page, route = "") {
    await page.goto(this.address + route);
  }

  /** As Ctrl-Z does. */
  suspend() {
    this.server.kill("SIGSTOP");
  }

  resume() {
    this.server.kill("SIGCONT");
  }

  async stop(signal: NodeJS.Signals = "SIGINT") {
    if (this.server.exitCode !== null || this.server.signalCode !== null) return;
    this.server.kill(signal);
    this.resume();
    await once(this.server, "exit");
  }
}

/** Runs in the page. Routing the call would hold up every other request as well. */
export function skipSearches() {
  const send = window.fetch;
  const outcome = { kind: "skipped", reason: "This test needs no search for the faulty line." };
  window.fetch = async (address, options) =>
    String(address).endsWith("/api/locate")
      ? new Response(`${JSON.stringify({ outcome })}\n`)
      : send(address, options);
}

export type StartStudio = (port?: number, options?: string[], data?: string) => Promise<Studio>;

export const test = base.extend<{
  studio: Studio;
  startStudio: StartStudio;
  watch: undefined;
  /** Whether the search for a faulty line leaves the page. It takes seconds of CPU time. */
  searches: boolean;
}>({
  searches: [false, { option: true }],
  context: async ({ context, searches }, use) => {
    if (!searches) await context.addInitScript(skipSearches);
    await use(context);
  },
  /** Starts a studio that is stopped when the test ends. */
  startStudio: async ({ browserName: _ }, use) => {
    const started: Studio[] = [];
    await use(async (port, options, data) => {
      const studio = await Studio.start(port, process.env, options, data);
      started.push(studio);
      return studio;
    });
    await Promise.all(started.map((studio) => studio.stop()));
  },
  studio: async ({ startStudio }, use) => use(await startStudio()),
  watch: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      context.on("request", (request) => {
        const url = request.url();
        if (!/^(http:\/\/127\.0\.0\.1:|file:|blob:|data:)/.test(url)) faults.push(`loaded ${url}`);
      });
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** Fails on anything that axe finds, whatever its impact. */
export async function expectAccessible(page: Page) {
  // The pages have no frames, so axe needs no second tab in which to gather results.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`)),
  ).toEqual([]);
}

/** The studio follows the system by a script, and an exported file by its styles alone. */
export async function expectTheme(page: Page, theme: "dark" | "light") {
  if (page.url().startsWith("file:")) return;
  await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
}

/** Saves a picture of the page, if SCREENSHOTS names a folder for it. */
export async function keepPicture(page: Page, name: string) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
}

/** The same, on a phone and wide, dark and light. */
export async function keepPictures(page: Page, name: string) {
  if (!process.env.SCREENSHOTS) return;
  for (const width of [390, 1440]) {
    await page.setViewportSize({ width, height: 900 });
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await expectTheme(page, colorScheme);
      await keepPicture(page, `${name}-${width}-${colorScheme}`);
    }
  }
}
