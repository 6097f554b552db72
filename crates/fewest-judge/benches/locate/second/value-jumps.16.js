/**
 * @param {number[]} arr
 * @return {number}
 */
var minJumps = function(arr) {
    const groups = new Map();
    for (const i in arr) {
        if (!groups.has(arr[i])) groups.set(arr[i], []);
        groups.get(arr[i]).push(i);
    }
    const seen = new Uint8Array(arr.length);
    seen[0] = 1;
    let level = [0];
    for (let steps = 0; level.length; steps++) {
        const next = [];
        for (const at of level) {
            if (at === arr.length - 1) return steps;
            const targets = [at - 1, at + 1].concat(groups.get(arr[at]) || []);
            groups.delete(arr[at]);
            for (const t of targets) {
                if (t >= 0 && t < arr.length && !seen[t]) {
                    seen[t] = 1;
                    next.push(t);
                }
            }
        }
        level = next;
    }
    return -1;
};
