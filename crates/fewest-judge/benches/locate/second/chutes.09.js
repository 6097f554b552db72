var snakesAndLadders = function (board) {
  const line = [...board]
    .reverse()
    .flatMap((row, i) => (i % 2 ? [...row].reverse() : row));
  const turns = new Array(line.length).fill(-1);
  turns[0] = 0;
  const order = [0];
  for (const from of order) {
    const stop = Math.min(from + 6, line.length - 1);
    for (let k = from + 1; k <= stop; k++) {
      const to = line[k] < 0 ? k : line[k];
      if (turns[to] === -1) {
        turns[to] = turns[from] + 1;
        order.push(to);
      }
    }
  }
  return turns[line.length - 1];
};
