const PREFIX = "fewest.";
const HELD = `${PREFIX}held.v1`;

/** Hears the key that another tab changed, or nothing if any key may have changed. */
type OutsideListener = (key: string | undefined) => void;

/**
 * Local storage that cannot throw. What the browser refuses, because its storage is full or
 * blocked, is held for as long as the tab lasts, and is offered to the browser again at each write.
 */
class SafeStorage extends EventTarget {
  private readonly held = carried();
  private readonly outsideListeners: OutsideListener[] = [];

  constructor() {
    super();
    addEventListener("storage", ({ key }) => {
      if (key === null) this.hear(undefined);
      else if (key.startsWith(PREFIX)) this.hear(key.slice(PREFIX.length));
    });
    // A page that comes back from the browser's cache, or from being frozen, has missed events.
    addEventListener("pageshow", ({ persisted }) => persisted && this.hear(undefined));
    addEventListener("focus", () => this.hear(undefined));
    addEventListener("hashchange", () => this.carry());
    this.flush();
  }

  keys(): string[] {
    const stored = (tolerate(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...stored, ...this.held.keys()])];
  }

  /** The keys whose values would go if this tab were closed. */
  refused(): string[] {
    return [...this.held.keys()];
  }

  get(key: string): string | undefined {
    return this.held.get(key) ?? tolerate(() => localStorage.getItem(PREFIX + key)) ?? undefined;
  }

  set(values: [key: string, value: string][]): void {
    for (const [key, value] of values) this.held.set(key, value);
    this.flush();
  }

  remove(keys: string[]): void {
    for (const key of keys) tolerate(() => localStorage.removeItem(PREFIX + key));
    this.giveUp(keys);
  }

  /** Stops holding refused values. Whatever the browser had under their keys stays. */
  giveUp(keys: string[]): void {
    if (keys.length === 0) return;
    for (const key of keys) this.held.delete(key);
    this.flush();
  }

  /** Calls `listener` after each change, made in this tab or in another. */
  watch(listener: () => void, signal?: AbortSignal): void {
    this.addEventListener("change", listener, signal && { signal });
  }

  watchOutside(listener: OutsideListener): void {
    this.outsideListeners.push(listener);
  }

  private hear(key: string | undefined): void {
    for (const listener of this.outsideListeners) listener(key);
    this.dispatchEvent(new Event("change"));
  }

  private flush(): void {
    for (const [key, value] of this.held) {
      tolerate(() => {
        localStorage.setItem(PREFIX + key, value);
        this.held.delete(key);
      });
    }
    this.carry();
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Session storage has a quota of its own, and outlasts a move to the address with a new token.
   * Where it is blocked too, the tab's history entry still outlasts a reload.
   */
  private carry(): void {
    tolerate(() => {
      sessionStorage.removeItem(HELD);
      sessionStorage.setItem(HELD, JSON.stringify([...this.held]));
    });
    if (this.held.size === 0 && history.state === null) return;
    tolerate(() => history.replaceState(this.held.size > 0 ? this.held : null, ""));
  }
}

function carried(): Map<string, string> {
  const held = tolerate(
    () => new Map<string, string>(JSON.parse(sessionStorage.getItem(HELD) ?? "")),
  );
  return held ?? new Map(history.state instanceof Map ? history.state : []);
}

function tolerate<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const safeStorage = new SafeStorage();
