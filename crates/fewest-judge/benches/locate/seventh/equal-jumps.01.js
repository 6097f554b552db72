/**
 * @param {number[]} arr
 * @return {number}
 */
function minJumps(arr) {
  const goal = arr.length - 1;
  const targets = new Set();
  arr.forEach((value, index) => {
    if (index > 0 && value === arr[0]) targets.add(index);
  });
  return targets.has(goal) ? 1 : -1;
}
