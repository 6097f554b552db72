/**
 * @param {number[]} forbidden
 * @param {number} a
 * @param {number} b
 * @param {number} x
 * @return {number}
 */
var minimumJumps = function (forbidden, a, b, x) {
    const pits = new Set(forbidden);
    const wall = Math.max(x, ...forbidden) + 2 * (a + b);
    const history = new Set();
    let walkers = [{ at: 0, mayRetreat: true }];

    for (let time = 0; walkers.length > 0; time++) {
        const offspring = [];
        for (const { at, mayRetreat } of walkers) {
            if (at < 0 || at > wall || pits.has(at)) continue;
            if (at === x) return time;
            const key = at * 2 + (mayRetreat ? 1 : 0);
            if (history.has(key)) continue;
            offspring.push({ at: at + a, mayRetreat: true });
            if (mayRetreat) {
                offspring.push({ at: at - b, mayRetreat: false });
            }
        }
        walkers = offspring;
    }
    return -1;
};
