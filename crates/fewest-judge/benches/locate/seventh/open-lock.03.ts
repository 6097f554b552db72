function around(code: string): string[] {
  const wheels = code.split("").map(Number);
  const result: string[] = [];
  for (let w = 0; w < 4; w++) {
    const digit = wheels[w];
    wheels[w] = digit === 9 ? 0 : digit + 1;
    result.push(wheels.join(""));
    wheels[w] = digit === 0 ? 9 : digit - 1;
    result.push(wheels.join(""));
  }
  return result;
}

function openLock(deadends: string[], target: string): number {
  const blocked = new Set(deadends);
  if (blocked.has("0000")) return -1;
  if (target === "0000") return 0;

  let mine = new Set(["0000"]);
  let theirs = new Set([target]);
  for (let turns = 1; mine.size > 0; turns++) {
    mine.forEach((code) => blocked.add(code));
    const grown = new Set<string>();
    for (const code of Array.from(mine)) {
      for (const other of around(code)) {
        if (theirs.has(other)) return turns;
        if (!blocked.has(other)) grown.add(other);
      }
    }
    mine = theirs;
    theirs = grown;
  }
  return -1;
}
