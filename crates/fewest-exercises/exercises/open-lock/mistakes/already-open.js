var openLock = function (deadends, target) {
  const seen = new Set(deadends);
  if (seen.has("0000")) return -1;
  seen.add("0000");
  const queue = [["0000", 0]];
  for (const [code, steps] of queue) {
    for (let i = 0; i < 4; i++) {
      for (const d of [1, 9]) {
        const next = code.slice(0, i) + ((+code[i] + d) % 10) + code.slice(i + 1);
        if (seen.has(next)) continue;
        if (next === target) return steps + 1;
        seen.add(next);
        queue.push([next, steps + 1]);
      }
    }
  }
  return -1;
};
