var canReach = function(s, minJump, maxJump) {
    const n = s.length;
    const good = new Array(n).fill(0);
    const prefix = new Array(n + 1).fill(0);
    good[0] = 1;
    for (let i = 1; i < n; i++) {
        const lo = Math.max(0, i - maxJump);
        const hi = i - minJump;
        if (s[i] === '0' && hi >= 0) {
            good[i] = prefix[hi] - prefix[lo] > 0 ? 1 : 0;
        }
        prefix[i + 1] = prefix[i] + good[i];
    }
    return good[n - 1] === 1;
};
