var minFlips = function (mat) {
  const m = mat.length, n = mat[0].length;
  let start = 0;
  for (let i = 0; i < m; i++) for (let j = 0; j < n; j++) start |= mat[i][j] << (i * m + j);
  const dist = new Map([[start, 0]]);
  for (const [state, steps] of dist) {
    if (state === 0) return steps;
    for (let i = 0; i < m; i++) {
      for (let j = 0; j < n; j++) {
        let next = state;
        for (const [r, c] of [[i, j], [i - 1, j], [i + 1, j], [i, j - 1], [i, j + 1]]) {
          if (r >= 0 && r < m && c >= 0 && c < n) next ^= 1 << (r * m + c);
        }
        if (!dist.has(next)) dist.set(next, steps + 1);
      }
    }
  }
  return -1;
};
