import type { Catalog } from "../generated";
import { html } from "../player/elements";
import { icon } from "../shell/icons";
import { button, counted, messageOf, sentence } from "../shell/widgets";
import { ownFolder } from "../storage/binding";
import { downloadExport } from "../storage/export";
import { fetchNews, saveState, unreadableInFolder } from "../storage/folder";
import { importFile } from "../storage/import";
import { allWork, unsaved, watchSaving } from "../storage/journal";
import { unreadableInBrowser } from "../storage/outbox";
import { importReport } from "./import-report";

const PATIENCE_MILLISECONDS = 10_000;

/** Resolves once this tab has all the work, and otherwise rejects with the reason. */
async function catchUp(): Promise<void> {
  const timeout = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  await fetchNews(timeout).catch((error: unknown) => {
    throw timeout.aborted ? new Error("The studio does not answer.") : error;
  });
}

/** Export and import, of which neither claims more than the data folder has confirmed. */
class Backup {
  readonly outcome = html("div", { role: "status" });
  /** Runs whenever saving gets further, for as long as an import is on its way to the folder. */
  private followImport: (() => void) | undefined;

  constructor(
    private readonly catalog: Catalog,
    signal: AbortSignal,
  ) {
    watchSaving(() => this.followImport?.(), signal);
  }

  async export(): Promise<void> {
    this.begin("Reading your data folder…");
    try {
      await catchUp();
    } catch (error) {
      const rescue = button("Export what this tab has", "download", () =>
        downloadExport("partial"),
      );
      const words = sentence(`Nothing was exported. ${messageOf(error)}`);
      this.say("bad", html("div", {}, ...words), allWork().length > 0 ? rescue : "");
      return;
    }
    const isWhole = unreadableInFolder.length + unreadableInBrowser.size === 0;
    downloadExport(isWhole ? "whole" : "partial");
    const total = counted(allWork().length, "entry", "entries");
    if (isWhole) this.say("good", `Exported all your work: ${total}.`);
    else this.say("warn", `Exported ${total}, without the work that cannot be read.`);
  }

  async import(file: File): Promise<void> {
    this.begin(`Reading “${file.name}”…`);
    try {
      await catchUp();
      const imported = await importFile(file);
      this.followImport = () => {
        if (unsaved.size > 0) return this.sayLeft(unsaved.size);
        this.followImport = undefined;
        const { element, hasCautions } = importReport(imported, this.catalog);
        this.say(hasCautions ? "warn" : "good", element);
      };
      this.followImport();
    } catch (error) {
      const refusal = `Nothing was imported from “${file.name}”. `;
      this.say("bad", html("div", {}, refusal, ...sentence(messageOf(error))));
    }
  }

  private sayLeft(count: number): void {
    const left = counted(count, "entry is", "entries are");
    const lead = saveState() === "on-its-way" ? "Importing…" : "The import is held up:";
    this.say("warn", `${lead} ${left} not in your data folder yet.`);
  }

  private begin(words: string): void {
    this.followImport = undefined;
    this.outcome.replaceChildren(words);
    this.outcome.className = "outcome callout";
  }

  private say(tone: "good" | "warn" | "bad", ...contents: (Node | string)[]): void {
    this.outcome.replaceChildren(icon(tone === "good" ? "check" : "alert"), ...contents);
    this.outcome.className = `outcome callout ${tone}`;
  }
}

export function backupCard(catalog: Catalog, signal: AbortSignal): HTMLElement {
  const backup = new Backup(catalog, signal);
  const picker = html("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) void backup.import(file);
  });
  const path = ownFolder()?.path;
  return html(
    "section",
    { class: "card backup" },
    html("h2", {}, "Take your work with you"),
    html(
      "p",
      { class: "muted" },
      "Drafts, submissions and your own inputs are kept in ",
      path === undefined ? "the studio’s data folder" : html("code", {}, path),
      ". Export them to keep a copy, or to move to another machine. An import only ever adds.",
    ),
    html(
      "div",
      { class: "row" },
      button("Export", "download", () => void backup.export()),
      button("Import", "upload", () => picker.click()),
      picker,
    ),
    backup.outcome,
  );
}
