function minimumJumps(forbidden: number[], a: number, b: number, x: number): number {
  const ceiling = 2000 + a + b;
  const blocked = new Set<number>(forbidden);
  const forwardSeen = new Set<number>([0]);
  const backSeen = new Set<number>();
  let level: [number, boolean][] = [[0, true]];
  let jumps = 0;
  while (level.length) {
    jumps++;
    const next: [number, boolean][] = [];
    for (const [place, mayGoBack] of level) {
      if (place === x) return jumps;
      const ahead = place + a;
      if (ahead <= ceiling && !blocked.has(ahead) && !forwardSeen.has(ahead)) {
        forwardSeen.add(ahead);
        next.push([ahead, true]);
      }
      const behind = place - b;
      if (mayGoBack && behind >= 0 && !blocked.has(behind) && !backSeen.has(behind)) {
        backSeen.add(behind);
        next.push([behind, false]);
      }
    }
    level = next;
  }
  return -1;
}
