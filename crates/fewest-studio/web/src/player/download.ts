import { html } from "./elements";

/** Hands a file to the browser to save. */
export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
