function snakesAndLadders(board: number[][]): number {
  // Unfold the grid, so that track[tile] is that tile's cell.
  const track = [-1];
  for (const [height, row] of [...board].reverse().entries()) {
    track.push(...(height % 2 === 0 ? row : [...row].reverse()));
  }
  const goal = track.length - 1;

  const turns = new Array<number>(goal + 1).fill(-1);
  turns[1] = 0;
  const queue = [1];
  // The loop also visits what is pushed while it runs.
  for (const tile of queue) {
    const farthest = Math.min(tile + 6, goal);
    for (let landing = tile + 1; landing <= farthest; landing++) {
      const end = track[landing] === -1 ? landing : track[landing];
      if (turns[end] === -1) {
        turns[end] = turns[tile] + 1;
        queue.push(end);
      }
    }
  }
  return turns[goal];
}
