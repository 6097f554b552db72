/**
 * @param {number[]} forbidden
 * @param {number} a
 * @param {number} b
 * @param {number} x
 * @return {number}
 */
var minimumJumps = function (forbidden, a, b, x) {
  const bound = 2000 + a + b;
  const blocked = new Set(forbidden);
  const afterForward = new Set([0]);
  const afterBack = new Set();
  const queue = [{ at: 0, steps: 0, mayGoBack: true }];

  while (queue.length > 0) {
    const { at, steps, mayGoBack } = queue.shift();
    if (at === x) return steps;

    const ahead = at + a;
    if (ahead <= bound && !blocked.has(ahead) && !afterForward.has(ahead)) {
      afterForward.add(ahead);
      queue.push({ at: ahead, steps: steps + 1, mayGoBack: true });
    }

    const behind = at - b;
    if (mayGoBack && behind >= 0 && !blocked.has(behind) && !afterBack.has(behind)) {
      afterBack.add(behind);
      queue.push({ at: behind, steps: steps + 1, mayGoBack });
    }
  }
  return -1;
};
