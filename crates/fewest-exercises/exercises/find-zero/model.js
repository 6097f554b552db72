/**
 * @param {number[]} arr
 * @param {number} start
 * @return {boolean}
 */
function canReach(arr, start) {
  const seen = new Array(arr.length).fill(false);
  seen[start] = true;
  const queue = [start];
  // The loop also visits what is pushed while it runs.
  for (const index of queue) {
    if (arr[index] === 0) return true;
    for (const target of [index - arr[index], index + arr[index]]) {
      if (target >= 0 && target < arr.length && !seen[target]) {
        seen[target] = true; // Marked now, so that it is queued only once.
        queue.push(target);
      }
    }
  }
  return false;
}
