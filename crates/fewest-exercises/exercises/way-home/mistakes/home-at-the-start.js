var minimumJumps = function (forbidden, a, b, x) {
  const banned = new Set(forbidden);
  const seen = new Set();
  const queue = [[0, false, 0]];
  while (queue.length) {
    const [pos, back, steps] = queue.shift();
    for (const next of back ? [pos + a] : [pos + a, pos - b]) {
      if (next === x) return steps + 1;
      const key = next < pos ? -next : next;
      if (next < 0 || next > 6000 || banned.has(next) || seen.has(key)) continue;
      seen.add(key);
      queue.push([next, next < pos, steps + 1]);
    }
  }
  return -1;
};
