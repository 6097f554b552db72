// The browser's local storage, which may be full or blocked.

export function tolerate<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const local = {
  get: (key: string): string | undefined => tolerate(() => localStorage.getItem(key)) ?? undefined,
  /** False if the browser refuses. */
  set: (key: string, value: string): boolean =>
    tolerate(() => localStorage.setItem(key, value) ?? true) ?? false,
  remove: (key: string): void => tolerate(() => localStorage.removeItem(key)),
  all: (): [string, string][] => tolerate(() => Object.entries(localStorage)) ?? [],
};
