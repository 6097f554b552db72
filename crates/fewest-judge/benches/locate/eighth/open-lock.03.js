function openLock(deadends, target) {
  const DEAD = -2, NEW = -1;
  const table = new Int16Array(10000).fill(NEW);
  for (const d of deadends) table[Number(d)] = DEAD;
  if (table[0] === DEAD) return -1;
  table[0] = 0;
  const fifo = [0];
  for (let k = 0; k < fifo.length; k++) {
    const code = fifo[k];
    for (const place of [1, 10, 100, 1000]) {
      const digit = Math.floor(code / place) % 10;
      const up = digit === 9 ? code - 9 * place : code + place;
      const down = digit === 0 ? code + 10 * place : code - place;
      for (const c of [up, down]) {
        if (table[c] !== NEW) continue;
        table[c] = table[code] + 1;
        fifo.push(c);
      }
    }
  }
  return table[Number(target)];
}
