/**
 * @param {number[]} arr
 * @param {number} start
 * @return {boolean}
 */
var canReach = function(arr, start) {
    const inside = (p) => 0 <= p < arr.length;
    const reached = new Set([start]);
    for (const p of reached) {
        if (!arr[p]) {
            return true;
        }
        [p + arr[p], p - arr[p]].filter(inside).forEach((q) => reached.add(q));
    }
    return false;
};
