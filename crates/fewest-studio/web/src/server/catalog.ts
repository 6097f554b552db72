import type { Catalog } from "../generated/Catalog";

export type { Example } from "../generated/Example";
export type { Exercise } from "../generated/Exercise";
export type { Language } from "../generated/Language";
export type { Rules } from "../generated/Rules";
export type { Catalog };

/** Everything that there is to read, at once, so that it outlasts the server. */
export async function loadCatalog(): Promise<Catalog> {
  const response = await fetch("/api/catalog");
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}
