function snakesAndLadders(board: number[][]): number {
  const n = board.length;
  const cells: number[] = [-1];
  for (let r = n - 1; r >= 0; r--) {
    const row = board[r].slice();
    if (r % 2 === 1) {
      row.reverse();
    }
    cells.push(...row);
  }
  const turns = new Map<number, number>();
  turns.set(1, 0);
  const queue: number[] = [1];
  for (let head = 0; head < queue.length; head++) {
    const tile = queue[head];
    if (tile === n * n) return turns.get(tile)!;
    for (let next = tile + 1; next <= tile + 6 && next <= n * n; next++) {
      const to = cells[next] === -1 ? next : cells[next];
      if (!turns.has(to)) {
        turns.set(to, turns.get(tile)! + 1);
        queue.push(to);
      }
    }
  }
  return -1;
}
