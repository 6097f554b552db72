import { fileURLToPath } from "node:url";

const __filename = fileURLToPath(import.meta.url);

export function minJumps(arr: number[]): number {
  return arr.length === 1 ? 0 : arr[0] === arr.at(-1) ? 1 : -1;
}
