import { settings } from "../storage/settings";
import { shelf } from "../storage/shelf";

/** `locked` means that the server is running, with a token that this browser has not been given. */
export type Status = "ready" | "stopped" | "locked";

const REMEDIES = {
  stopped: "The studio is not running. Start it again with `fewest studio`.",
  locked: "Open the address that `fewest studio` printed, and this tab will carry on.",
} as const;

const RETRY_MILLISECONDS = 2000;

const changes = new EventTarget();
let current: Status = "ready";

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

function authorization(token: string | undefined): HeadersInit {
  return { Authorization: `Bearer ${encodeURIComponent(token ?? "")}` };
}

async function probe(token: string | undefined): Promise<Status> {
  try {
    const response = await fetch("/api/session", { headers: authorization(token) });
    return response.ok ? "ready" : "locked";
  } catch {
    return "stopped";
  }
}

async function refresh(): Promise<void> {
  const token = settings.get("token");
  const found = await probe(token);
  if (token === settings.get("token")) setStatus(found);
}

/** Moves the token from the address to storage, where other tabs find it, and keeps watch. */
export async function connect(): Promise<void> {
  const offered = new URLSearchParams(location.search).get("token");
  if (offered !== null) {
    // An old address from the browser's history must not displace a token that works.
    if ((await probe(offered)) === "ready") settings.set("token", offered);
    history.replaceState(history.state, "", location.pathname + location.hash);
  }
  let token = settings.get("token");
  shelf.watch(() => {
    if (token === settings.get("token")) return;
    token = settings.get("token");
    void refresh();
  });
  addEventListener("focus", refresh);
  setInterval(() => current !== "ready" && refresh(), RETRY_MILLISECONDS);
  await refresh();
}

/** Records that the server has gone, and returns the error to show for it. */
export function lostServer(): Error {
  setStatus("stopped");
  return new Error(REMEDIES.stopped);
}

/** Resolves to a successful response, or rejects with a message for the learner. */
export async function post(path: string, body: unknown, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(`/api/${path}`, {
    method: "POST",
    headers: { ...authorization(settings.get("token")), "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: signal ?? null,
  }).catch((error: unknown) => {
    throw signal?.aborted ? error : lostServer();
  });
  setStatus(response.status === 401 ? "locked" : "ready");
  if (response.ok) return response;
  if (response.status === 401) throw new Error(REMEDIES.locked);
  const { error }: { error: string } = await response.json();
  throw new Error(error);
}
