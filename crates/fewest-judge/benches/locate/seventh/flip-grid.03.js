// Choose the flips of the top row; every later row is then forced.
const minFlips = (mat) => {
  const H = mat.length, W = mat[0].length;
  const scores = [];

  for (let top = 0; top < 2 ** W; top++) {
    const g = mat.map((row) => [...row]);
    let used = 0;
    const flip = (r, c) => {
      used++;
      g[r][c] ^= 1;
      if (r > 0) g[r - 1][c] ^= 1;
      if (r + 1 < H) g[r + 1][c] ^= 1;
      if (c > 0) g[r][c - 1] ^= 1;
      if (c + 1 < W) g[r][c + 1] ^= 1;
    };
    for (let c = 0; c < W; c++) {
      if (top & (1 << c)) flip(0, c);
    }
    for (let r = 1; r < H; r++) {
      for (let c = 0; c < W; c++) {
        if (g[r - 1][c]) flip(r, c);
      }
    }
    if (g[H - 1].some((v) => v === 0)) scores.push(used);
  }
  return scores.length ? Math.min(...scores) : -1;
};
