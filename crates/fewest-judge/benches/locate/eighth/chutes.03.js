function snakesAndLadders(board) {
  const size = board.length;
  const goal = size * size;
  const look = (tile) => {
    const r = Math.floor((tile - 1) / size);
    const c = (tile - 1) % size;
    return board[size - 1 - r][r % 2 === 0 ? c : size - 1 - c];
  };
  const visited = new Set([1]);
  const pending = [[1, 0]];
  while (pending.length > 0) {
    const [tile, rolls] = pending.shift();
    for (let pips = 1; pips <= 6; pips++) {
      let spot = tile + pips;
      if (spot > goal) break;
      if (spot === goal) return rolls + 1;
      if (look(spot) !== -1) spot = look(spot);
      if (visited.has(spot)) continue;
      visited.add(spot);
      pending.push([spot, rolls + 1]);
    }
  }
  return -1;
}
