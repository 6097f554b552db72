var minJumps = function (arr) {
  const groups = new Map();
  arr.forEach((value, i) => {
    if (!groups.has(value)) groups.set(value, []);
    groups.get(value).push(i);
  });
  const dist = new Array(arr.length).fill(-1);
  dist[0] = 0;
  const queue = [0];
  let head = 0;
  while (head < queue.length) {
    const i = queue[head++];
    if (i === arr.length - 1) break;
    const options = [i + 1, i - 1].concat(groups.get(arr[i]) || []);
    groups.delete(i);
    for (const j of options) {
      if (j < 0 || j >= arr.length || dist[j] !== -1) continue;
      dist[j] = dist[i] + 1;
      queue.push(j);
    }
  }
  return dist[arr.length - 1];
};
