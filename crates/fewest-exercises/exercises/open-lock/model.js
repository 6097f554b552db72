/**
 * @param {string[]} deadends
 * @param {string} target
 * @return {number}
 */
function openLock(deadends, target) {
  // A dead end and a code already seen are alike: neither is to be entered.
  const closed = new Set(deadends);
  if (closed.has("0000")) return -1;
  closed.add("0000");
  const queue = [{ code: "0000", turns: 0 }];
  // The loop also visits what is pushed while it runs.
  for (const { code, turns } of queue) {
    if (code === target) return turns;
    for (let wheel = 0; wheel < 4; wheel++) {
      // Nine up is one down, and keeps the remainder from going negative.
      for (const step of [1, 9]) {
        const digit = (Number(code[wheel]) + step) % 10;
        const turned = code.slice(0, wheel) + digit + code.slice(wheel + 1);
        if (!closed.has(turned)) {
          closed.add(turned);
          queue.push({ code: turned, turns: turns + 1 });
        }
      }
    }
  }
  return -1;
}
