function openLock(deadends: string[], target: string): number {
  const goal = Number(target);
  const dead = new Set<number>(deadends.map(Number));
  if (dead.has(0)) return -1;
  const dist: number[] = new Array(10000).fill(-1);
  dist[0] = 0;
  const queue: number[] = [0];
  for (let head = 0; head < queue.length; head++) {
    const code = queue[head];
    if (code === goal) return dist[code];
    for (const place of [1, 10, 100, 1000]) {
      const digit = Math.floor(code / place) % 10;
      for (const delta of [1, -1]) {
        const turned = (digit + delta) % 10;
        const next = code + (turned - digit) * place;
        if (dist[next] === -1 && !dead.has(next)) {
          dist[next] = dist[code] + 1;
          queue.push(next);
        }
      }
    }
  }
  return -1;
}
