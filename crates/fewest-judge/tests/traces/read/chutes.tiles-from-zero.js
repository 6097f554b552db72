var snakesAndLadders = function (board) {
  const flat = [...board].reverse().flatMap((row, i) => (i % 2 ? [...row].reverse() : row));
  const rolls = new Map([[0, 0]]);
  const queue = [0];
  for (const s of queue) {
    for (let t = s + 1; t <= s + 6 && t < flat.length; t++) {
      const dest = flat[t] === -1 ? t : flat[t];
      if (!rolls.has(dest)) {
        rolls.set(dest, rolls.get(s) + 1); // <- departs: `rolls[9]` became 1, but it takes 2 turns to reach tile 10.
        queue.push(dest);
      }
    }
  }
  return rolls.get(flat.length - 1);
};
// input: [[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,9,-1,-1]]
// returns: 2
// pointers: s t dest
// marks: queue
// tables: flat rolls
