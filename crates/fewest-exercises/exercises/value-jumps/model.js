/**
 * @param {number[]} arr
 * @return {number}
 */
function minJumps(arr) {
  const groups = new Map();
  for (const [index, value] of arr.entries()) {
    if (!groups.has(value)) groups.set(value, []);
    groups.get(value).push(index);
  }

  const jumps = new Array(arr.length).fill(-1);
  jumps[0] = 0;
  const queue = [0];
  // The loop also visits what is pushed while it runs.
  for (const index of queue) {
    const targets = groups.get(arr[index]) ?? [];
    // Once used, a group has nothing more to offer, so it is dropped.
    groups.delete(arr[index]);
    targets.push(index - 1, index + 1);
    for (const target of targets) {
      if (target >= 0 && target < arr.length && jumps[target] === -1) {
        jumps[target] = jumps[index] + 1;
        queue.push(target);
      }
    }
  }
  return jumps[arr.length - 1];
}
