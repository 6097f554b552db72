var snakesAndLadders = function (board) {
  const cells = board
    .slice()
    .reverse()
    .flatMap((row, i) => (i % 2 ? [...row].reverse() : row));
  const dist = cells.map(() => -1);
  dist[0] = 0;
  const q = [0];
  for (const at of q) {
    for (let to = at + 1; to <= at + 6 && to < cells.length; to++) {
      const land = cells[to] < 0 ? to : cells[to];
      if (dist[land] === -1) {
        dist[land] = dist[at] + 1;
        q.push(land);
      }
    }
  }
  return dist[cells.length - 1];
};
