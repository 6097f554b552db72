const minJumps = function (arr) {
  const spotsOf = new Map();
  for (const [i, value] of arr.entries()) {
    if (spotsOf.has(value)) spotsOf.get(value).push(i);
    else spotsOf.set(value, [i]);
  }
  const far = new Array(arr.length).fill(null);
  far[0] = 0;
  const upcoming = [0];
  while (upcoming.length !== 0) {
    const pos = upcoming.pop();
    const targets = (spotsOf.get(arr[pos]) || []).concat(pos - 1, pos + 1);
    spotsOf.delete(arr[pos]);
    for (const t of targets) {
      if (t >= 0 && t < arr.length && far[t] === null) {
        far[t] = far[pos] + 1;
        upcoming.push(t);
      }
    }
  }
  return far[arr.length - 1];
};
