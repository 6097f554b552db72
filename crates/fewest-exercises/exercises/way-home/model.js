/**
 * @param {number[]} forbidden
 * @param {number} a
 * @param {number} b
 * @param {number} x
 * @return {number}
 */
function minimumJumps(forbidden, a, b, x) {
  // A route that goes higher can be reordered to stay within this.
  const ceiling = Math.max(Math.max(...forbidden) + a, x) + b;

  // A state is a place, and whether the jump onto it went back.
  const closedForward = new Set([0, ...forbidden]);
  const closedBack = new Set(forbidden);
  const queue = [{ place: 0, wentBack: false, jumps: 0 }];
  // The loop also visits what is pushed while it runs.
  for (const { place, wentBack, jumps } of queue) {
    if (place === x) return jumps;
    if (place + a <= ceiling && !closedForward.has(place + a)) {
      closedForward.add(place + a);
      queue.push({ place: place + a, wentBack: false, jumps: jumps + 1 });
    }
    if (!wentBack && place >= b && !closedBack.has(place - b)) {
      closedBack.add(place - b);
      queue.push({ place: place - b, wentBack: true, jumps: jumps + 1 });
    }
  }
  return -1;
}
