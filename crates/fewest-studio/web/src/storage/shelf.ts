const PREFIX = "fewest.";

/**
 * Local storage that cannot throw. What the browser refuses, because its storage is full or
 * blocked, is held in memory and in the tab's history entry, which outlives a reload, and is
 * offered to the browser again at each write.
 */
class Shelf extends EventTarget {
  private readonly refused = new Map<string, string>(
    history.state instanceof Map ? history.state : [],
  );

  constructor() {
    super();
    addEventListener("storage", () => this.dispatchEvent(new Event("change")));
    // A page that comes back from the browser's cache, or from being frozen, has missed events.
    addEventListener("pageshow", () => this.dispatchEvent(new Event("change")));
    addEventListener("focus", () => this.dispatchEvent(new Event("change")));
    addEventListener("hashchange", () => this.carry());
    this.flush();
  }

  keys(): string[] {
    const stored = (tolerate(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...stored, ...this.refused.keys()])];
  }

  /** The keys whose values would go if this tab were closed. */
  unsaved(): string[] {
    return [...this.refused.keys()];
  }

  get(key: string): string | undefined {
    return this.refused.get(key) ?? tolerate(() => localStorage.getItem(PREFIX + key)) ?? undefined;
  }

  /** Writes `values`, and only then removes the keys in `obsolete`. */
  update(values: Record<string, string>, obsolete: string[] = []): void {
    for (const key of obsolete) this.refused.delete(key);
    for (const [key, value] of Object.entries(values)) this.refused.set(key, value);
    this.flush();
    // Until its successor is safely stored, an old value is better than none.
    if (!Object.keys(values).some((key) => this.refused.has(key))) {
      for (const key of obsolete) tolerate(() => localStorage.removeItem(PREFIX + key));
      this.flush();
    }
    this.dispatchEvent(new Event("change"));
  }

  /** Calls `listener` after each change, made in this tab or in another. */
  watch(listener: () => void, signal?: AbortSignal): void {
    this.addEventListener("change", listener, signal && { signal });
  }

  private flush(): void {
    for (const [key, value] of this.refused) {
      tolerate(() => {
        localStorage.setItem(PREFIX + key, value);
        this.refused.delete(key);
      });
    }
    this.carry();
  }

  private carry(): void {
    if (this.refused.size === 0 && history.state === null) return;
    tolerate(() => history.replaceState(this.refused.size > 0 ? this.refused : null, ""));
  }
}

function tolerate<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const shelf = new Shelf();
