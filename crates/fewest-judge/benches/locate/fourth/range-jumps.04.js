var minJumps = function(arr) {
    const n = arr.length;
    const best = Array(n).fill(Infinity);
    best[n - 1] = 0;
    for (let i = n - 2; i >= 0; i--) {
        const limit = Math.min(n - 1, i + arr[i]);
        for (let j = i + 1; j <= limit; j++) {
            best[i] = Math.min(best[i], best[j] + 1);
        }
    }
    return best[0];
};
