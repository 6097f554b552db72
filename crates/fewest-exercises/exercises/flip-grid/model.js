/**
 * @param {number[][]} mat
 * @return {number}
 */
function minFlips(mat) {
  const rows = mat.length;
  const columns = mat[0].length;

  // A grid is an integer with one bit for each cell, and so is what a flip toggles.
  const bit = (r, c) =>
    r >= 0 && r < rows && c >= 0 && c < columns ? 1 << (r * columns + c) : 0;
  let start = 0;
  const toggles = [];
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < columns; c++) {
      if (mat[r][c] === 1) start |= bit(r, c);
      const vertical = bit(r - 1, c) | bit(r + 1, c);
      const horizontal = bit(r, c - 1) | bit(r, c + 1);
      toggles.push(bit(r, c) | vertical | horizontal);
    }
  }

  const flips = new Array(1 << (rows * columns)).fill(-1);
  flips[start] = 0;
  const queue = [start];
  // The loop also visits what is pushed while it runs.
  for (const grid of queue) {
    for (const toggle of toggles) {
      const flipped = grid ^ toggle;
      if (flips[flipped] === -1) {
        flips[flipped] = flips[grid] + 1;
        queue.push(flipped);
      }
    }
  }
  return flips[0];
}
