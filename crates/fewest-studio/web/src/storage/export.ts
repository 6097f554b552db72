import { download } from "../player/download";
import { withoutId } from "./entry";
import { allWork } from "./journal";

export const FORMAT = "fewest-studio";
export const VERSION = 1;

export function downloadExport(): void {
  const inputs = allWork().filter(({ kind }) => kind === "input");
  const contents = {
    format: FORMAT,
    version: VERSION,
    entries: allWork()
      .filter(({ kind }) => kind !== "input")
      .map(withoutId),
    // Apart from the entries, so that release 0.1 can still import the rest.
    inputs: inputs.length > 0 ? inputs.map(withoutId) : undefined,
  };
  const file = new Blob([`${JSON.stringify(contents, null, 2)}\n`], { type: "application/json" });
  download(`fewest-studio-${new Date().toISOString().slice(0, 10)}.json`, file);
}
