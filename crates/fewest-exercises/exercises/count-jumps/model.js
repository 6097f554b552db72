const MODULUS = 1_000_000_007;

/**
 * @param {number[]} arr
 * @return {number}
 */
function countRoutes(arr) {
  const last = arr.length - 1;
  const groups = new Map();
  for (const [index, value] of arr.entries()) {
    if (!groups.has(value)) groups.set(value, []);
    groups.get(value).push(index);
  }
  const add = (sums, key, routes) => {
    sums.set(key, ((sums.get(key) ?? 0) + routes) % MODULUS);
  };

  // Each index of the current level, with its number of shortest routes.
  let level = new Map([[0, 1]]);
  const seen = new Array(arr.length).fill(false);
  while (!level.has(last)) {
    for (const index of level.keys()) seen[index] = true;
    const next = new Map();
    const totals = new Map();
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
  return level.get(last);
}
