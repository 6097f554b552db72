/**
 * @param {number[]} arr
 * @return {number}
 */
function minJumps(arr) {
  const groups = new Map();
  let largest = 0;
  for (const [index, value] of arr.map(Math.abs).entries()) {
    if (!groups.has(value)) groups.set(value, []);
    groups.get(value).push(index);
    largest = Math.max(largest, value);
  }

  const jumps = new Array(arr.length).fill(-1);
  jumps[0] = 0;
  const queue = [0];
  // The loop also visits what is pushed while it runs.
  for (const index of queue) {
    const visit = (target) => {
      if (target >= 0 && target < arr.length && jumps[target] === -1) {
        jumps[target] = jumps[index] + 1;
        queue.push(target);
      }
    };
    const enter = (value) => {
      groups.get(value)?.forEach(visit);
      groups.delete(value);
    };
    visit(index - 1);
    visit(index + 1);
    enter(0);
    // If this group has been dropped, so have those of all its multiples.
    const value = Math.abs(arr[index]);
    if (groups.has(value)) {
      for (let multiple = value; multiple <= largest; multiple += value) {
        enter(multiple);
      }
    }
  }
  return jumps[arr.length - 1];
}
