import type { PlayerState } from "./state";

const VERSION = "v1.";

/** The only fields that a link carries, so that nothing else can leak into one. */
const FIELDS = {
  puzzle: "string",
  input: "string",
  method: "string",
  format: "string",
  tiles: "number",
  case: "number",
  die: "number",
  offBoard: "boolean",
  link: "string",
  noSteps: "boolean",
  step: "number",
} as const satisfies Record<keyof PlayerState, string>;

/** The state as a version and URL-safe Base64 of its JSON. */
export function encodeLink(state: PlayerState): string {
  const bytes = new TextEncoder().encode(JSON.stringify(state, Object.keys(FIELDS)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return VERSION + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The state in a link, or null if the link is damaged or of another version. */
export function decodeLink(text: string): PlayerState | null {
  if (!text.startsWith(VERSION)) return null;
  try {
    const binary = atob(text.slice(VERSION.length).replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return asState(JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)));
  } catch {
    return null;
  }
}

/** The known fields of parsed JSON, or null if it is no state. */
export function asState(parsed: unknown): PlayerState | null {
  const stored: Record<string, unknown> = Object(parsed);
  const state: Record<string, unknown> = {};
  for (const [name, type] of Object.entries(FIELDS)) {
    const value = stored[name];
    if (value === undefined) continue;
    if (typeof value !== type) return null;
    if (typeof value === "number" && !(Number.isSafeInteger(value) && value >= 0)) return null;
    state[name] = value;
  }
  return "puzzle" in state && "input" in state ? (state as unknown as PlayerState) : null;
}

/** Whether two states have the same input and rules, whatever their methods and steps. */
export function sameInput(one: PlayerState, other: PlayerState): boolean {
  const names = Object.keys(FIELDS) as (keyof PlayerState)[];
  return names.every((name) => name === "method" || name === "step" || one[name] === other[name]);
}

export const LINK_ROUTE = "#/play/";

/** This page's address for the state. The query goes, because it may hold the studio's token. */
export function addressOf(state: PlayerState): string {
  const address = new URL(location.href);
  address.search = "";
  address.hash = LINK_ROUTE + encodeLink(state);
  return address.href;
}
