/** An exercise's name is its folder's, and so may hold any character. */
export function exerciseAddress(name: string, section?: string): string {
  return `#/exercise/${encodeURIComponent(name)}${section ? `/${section}` : ""}`;
}

/** The name in a part of an address, unless its escapes are damaged. */
export function nameIn(part: string): string | undefined {
  try {
    return decodeURIComponent(part);
  } catch {
    return undefined;
  }
}
