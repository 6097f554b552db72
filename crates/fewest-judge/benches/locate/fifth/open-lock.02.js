var openLock = function (deadends, target) {
  const blocked = new Set(deadends);
  if (blocked.has("0000")) return -1;
  blocked.add("0000");
  let level = [[0, 0, 0, 0]];
  let turns = 0;
  while (level.length > 0) {
    const next = [];
    for (const wheels of level) {
      if (wheels.join("") === target) return turns;
      for (let i = 0; i < 3; i++) {
        const up = wheels[i] === 9 ? 0 : wheels[i] + 1;
        const down = wheels[i] === 0 ? 9 : wheels[i] - 1;
        for (const digit of [up, down]) {
          const copy = [...wheels];
          copy[i] = digit;
          const key = copy.join("");
          if (!blocked.has(key)) {
            blocked.add(key);
            next.push(copy);
          }
        }
      }
    }
    level = next;
    turns++;
  }
  return -1;
};
