function minFlips(mat: number[][]): number {
  const h = mat.length;
  const w = mat[0].length;
  const around = [[0, 0], [0, 1], [1, 0], [0, -1], [-1, 0]];
  let answer = Infinity;
  for (let chosen = 0; chosen < 1 << (h * w); chosen++) {
    const grid = mat.slice();
    let count = 0;
    for (let cell = 0; cell < h * w; cell++) {
      if ((chosen & (1 << cell)) === 0) continue;
      count++;
      for (const [dy, dx] of around) {
        const y = Math.floor(cell / w) + dy;
        const x = (cell % w) + dx;
        if (y >= 0 && y < h && x >= 0 && x < w) {
          grid[y][x] = 1 - grid[y][x];
        }
      }
    }
    if (grid.every((row) => row.every((v) => v === 0))) {
      answer = Math.min(answer, count);
    }
  }
  return answer === Infinity ? -1 : answer;
}
