import { download } from "../player/download";
import { withoutId } from "./entry";
import { allWork } from "./journal";

export const FORMAT = "fewest-studio";
export const VERSION = 1;

/** Exports what this tab has. Its name says so, unless the folder has just shown it to be all. */
export function downloadExport(extent: "whole" | "partial"): void {
  const { inputs, entries = [] } = Object.groupBy(allWork(), ({ kind }) =>
    kind === "input" ? "inputs" : "entries",
  );
  const contents = {
    format: FORMAT,
    version: VERSION,
    entries: entries.map(withoutId),
    // Apart from the entries, so that release 0.1 can still import the rest.
    inputs: inputs?.map(withoutId),
  };
  const file = new Blob([`${JSON.stringify(contents, null, 2)}\n`], { type: "application/json" });
  const day = new Date().toISOString().slice(0, 10);
  download(`fewest-studio-${day}${extent === "partial" ? "-partial" : ""}.json`, file);
}
