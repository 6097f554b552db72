/**
 * @param {number[]} arr
 * @return {number}
 */
var minJumps = function(arr) {
    const best = new Array(arr.length);
    best[0] = 0;
    for (let i = 0; i < arr.length; i++) {
        if (!best[i]) continue;
        for (let j = i + 1; j <= i + arr[i] && j < arr.length; j++) {
            if (best[j] === undefined || best[j] > best[i] + 1) {
                best[j] = best[i] + 1;
            }
        }
    }
    return best[arr.length - 1] ?? -1;
};
