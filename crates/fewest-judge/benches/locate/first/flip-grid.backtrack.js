var minFlips = function (mat) {
  const h = mat.length, w = mat[0].length;
  let best = Infinity;

  function toggle(r, c) {
    for (const [dr, dc] of [[0, 0], [0, 1], [1, 0], [0, -1], [-1, 0]]) {
      const y = r + dr, x = c + dc;
      if (y >= 0 && y < h && x >= 0 && x < w) mat[y][x] = 1 - mat[y][x];
    }
  }

  function go(k, flips) {
    if (k === h * w) {
      if (mat.every(row => row.every(v => v === 0))) best = Math.min(best, flips);
      return;
    }
    const r = Math.floor(k / w), c = k % w;
    go(k + 1, flips);
    toggle(r, c);
    go(k + 1, flips + 1);
  }

  go(0, 0);
  return best === Infinity ? -1 : best;
};
