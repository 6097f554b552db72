var minimumJumps = function (forbidden, a, b, x) {
  const LIMIT = 6000;
  const bad = new Set(forbidden);
  const seen = new Set(["0,false"]);
  const queue = [[0, false, 0]];
  const push = (pos, back, jumps) => {
    const key = pos + "," + back;
    if (bad.has(pos) || seen.has(key)) return;
    seen.add(key);
    queue.push([pos, back, jumps]);
  };
  let head = 0;
  while (head < queue.length) {
    const [pos, wentBack, jumps] = queue[head++];
    if (pos === x) return jumps;
    if (pos + a <= LIMIT) {
      push(pos + a, false, jumps + 1);
    }
    if (pos - b >= 0) {
      push(pos - b, true, jumps + 1);
    }
  }
  return -1;
};
