const MODULUS = 1_000_000_007;

function countRoutes(arr: number[]): number {
  const last = arr.length - 1;
  const groups = new Map<number, number[]>();
  for (const [index, value] of arr.entries()) {
    const group = groups.get(value) ?? [];
    group.push(index);
    groups.set(value, group);
  }
  const add = (sums: Map<number, number>, key: number, routes: number) => {
    sums.set(key, ((sums.get(key) ?? 0) + routes) % MODULUS);
  };

  // Each index of the current level, with its number of shortest routes.
  let level = new Map([[0, 1]]);
  const seen = new Array<number>(arr.length).fill(false);
  while (!level.has(last)) {
    for (const index of level.keys()) seen[index] = true;
    const next = new Map<number, number>();
    const totals = new Map<number, number>();
    for (const [index, routes] of level) {
      add(totals, arr[index], routes);
      for (const step of [index - 1, index + 1]) {
        if (step < 0 || step > last || seen[step]) continue;
        // An equal neighbour is counted with its group.
        if (arr[step] !== arr[index]) add(next, step, routes);
      }
    }
    for (const [value, total] of totals) {
      for (const member of groups.get(value) ?? []) {
        if (!seen[member]) add(next, member, total);
      }
      groups.delete(value);
    }
    level = next;
  }
  return level.get(last) ?? 0;
}
