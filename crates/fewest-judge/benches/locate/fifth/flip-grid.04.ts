function minFlips(mat: number[][]): number {
  const rows = mat.length;
  const cols = mat[0].length;
  const dirs = [[0, 0], [0, 1], [1, 0], [0, -1], [-1, 0]];
  let best = Infinity;

  function flip(pos: number): void {
    for (const [dr, dc] of dirs) {
      const r = Math.floor(pos / cols) + dr;
      const c = (pos % cols) + dc;
      if (r >= 0 && r < rows && c >= 0 && c < cols) {
        mat[r][c] = 1 - mat[r][c];
      }
    }
  }

  function solve(pos: number, used: number): void {
    if (pos === rows * cols) {
      if (mat.every((row) => row.every((v) => v === 0))) {
        best = Math.min(best, used);
      }
      return;
    }
    solve(pos + 1, used);
    flip(pos);
    solve(pos + 1, used + 1);
  }

  solve(0, 0);
  return best === Infinity ? -1 : best;
}
