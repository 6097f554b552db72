import type { Nothing } from "./absent";
interface Step { readonly at: number; moves?: number }
enum Side { Left = -1, Right = 1 }
class Line<T> {
  private head = 0;
  constructor(private readonly items: T[] = []) {}
  push(item: T): void { this.items.push(item); }
  take(): T | undefined { return this.items[this.head++]; }
}
export function minJumps(arr: readonly number[]): number {
  const groups: Record<number, number[]> = {};
  arr.forEach((value, at) => (groups[value] ??= []).push(at));
  const seen = new Set<number>([0]);
  const line = new Line<Step>([{ at: 0, moves: 0 } as Step]);
  for (;;) {
    const { at, moves } = line.take()!;
    if (at === arr.length - 1) return moves!;
    for (const to of [at + Side.Left, at + Side.Right].concat(groups[arr[at]])) {
      if (to >= 0 && to < arr.length && !seen.has(to)) {
        seen.add(to);
        line.push({ at: to, moves: moves! + 1 });
      }
    }
    groups[arr[at]] = [];
  }
}
