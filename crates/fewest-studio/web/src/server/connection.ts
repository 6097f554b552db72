import type { Catalog, Problem } from "../generated";
import { settings } from "../storage/settings";

/** `locked` means that the server is running, with a token that this browser has not been given. */
export type Status = "ready" | "stopped" | "locked";

const REMEDIES = {
  stopped: "The studio is not running. Start it again with `fewest studio`.",
  locked: "Open the address that `fewest studio` printed, and this tab will carry on.",
} as const;

const RETRY_MILLISECONDS = 2000;

const changes = new EventTarget();
let current: Status = "ready";
/** Held here too, so that an open tab goes on saving when the site's data is cleared. */
let token: string | undefined;

export function status(): Status {
  return current;
}

export function watchStatus(listener: () => void, signal?: AbortSignal): void {
  changes.addEventListener("change", listener, signal && { signal });
}

function setStatus(next: Status): void {
  if (next === current) return;
  current = next;
  changes.dispatchEvent(new Event("change"));
}

function authorization(secret: string | undefined): HeadersInit {
  return { Authorization: `Bearer ${encodeURIComponent(secret ?? "")}` };
}

async function probe(secret: string | undefined): Promise<Status> {
  try {
    const response = await fetch("/api/session", { headers: authorization(secret) });
    return response.ok ? "ready" : "locked";
  } catch {
    return "stopped";
  }
}

async function refresh(): Promise<void> {
  const tried = token;
  const found = await probe(tried);
  if (tried === token) setStatus(found);
}

function adopt(offered: string | undefined): void {
  if (offered === undefined || offered === token) return;
  token = offered;
  settings.set("token", token);
  void refresh();
}

/** Moves the token from the address to storage, hands it to the other tabs, and keeps watch. */
export async function connect(): Promise<void> {
  // Storage would not reach them when it is full.
  const tabs = new BroadcastChannel("token");
  tabs.addEventListener("message", ({ data }) => adopt(data));
  token = settings.get("token");
  const offered = new URLSearchParams(location.search).get("token");
  if (offered !== null) {
    // An old address from the browser's history must not displace a token that works.
    if ((await probe(offered)) === "ready") {
      token = offered;
      settings.set("token", token);
      tabs.postMessage(token);
    }
    history.replaceState(history.state, "", location.pathname + location.hash);
  }
  // A tab that was frozen has missed the message.
  const retry = (): void => {
    if (current === "locked") adopt(settings.get("token"));
    if (current !== "ready") void refresh();
  };
  addEventListener("focus", retry);
  setInterval(retry, RETRY_MILLISECONDS);
  await refresh();
}

/** Records that the server has gone, and returns the error to show for it. */
export function lostServer(): Error {
  setStatus("stopped");
  return new Error(REMEDIES.stopped);
}

/** Half of a surrogate pair is not text to the server, which would refuse the whole request. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.toWellFormed() : value;
}

/** The server's answer to a request that it did not carry out. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Resolves to a successful response, or rejects with a message for the learner. */
export async function post(path: string, body: unknown, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(`/api/${path}`, {
    method: "POST",
    headers: { ...authorization(token), "Content-Type": "application/json" },
    body: JSON.stringify(body, wellFormed),
    signal: signal ?? null,
  }).catch((error: unknown) => {
    throw signal?.aborted ? error : lostServer();
  });
  // A scene needs no token, so its reply says nothing about whether this tab has the right one.
  if (!path.startsWith("scene")) setStatus(response.status === 401 ? "locked" : "ready");
  if (response.ok) return response;
  if (response.status === 401) throw new Error(REMEDIES.locked);
  const { error }: Problem = await response.json();
  throw new Refusal(response.status, error);
}

/** Everything that there is to read, at once, so that it outlasts the server. */
export async function loadCatalog(): Promise<Catalog> {
  const response = await fetch("/api/catalog");
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}
