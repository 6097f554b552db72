/**
 * @param {number[]} arr
 * @return {number}
 */
var minJumps = function (arr) {
  const map = new Map();
  for (let i = 0; i < arr.length; i++) {
    if (map.has(arr[i])) map.get(arr[i]).push(i);
    else map.set(arr[i], [i]);
  }

  const queue = [0];
  const visited = new Set([0]);
  let head = 0;
  let steps = 0;

  const add = (idx) => {
    if (idx < 0 || idx >= arr.length || visited.has(idx)) return;
    visited.add(idx);
    queue.push(idx);
  };

  while (head < queue.length) {
    for (let k = 0; k < queue.length - head; k++) {
      const cur = queue[head++];
      if (cur === arr.length - 1) return steps;
      add(cur + 1);
      add(cur - 1);
      for (const same of map.get(arr[cur]) ?? []) add(same);
      map.delete(arr[cur]);
    }
    steps++;
  }
  return -1;
};
