var minimumJumps = function(forbidden, a, b, x) {
    const MAX = 6000;
    const bad = new Set(forbidden);
    const seen = new Set(['0,f']);
    const queue = [{ pos: 0, back: false, count: 0 }];
    while (queue.length) {
        const { pos, back, count } = queue.shift();
        if (pos === x) return count;

        const f = pos + a;
        if (f <= MAX && !bad.has(f) && !seen.has(f + ',f')) {
            seen.add(f + ',f');
            queue.push({ pos: f, back: false, count: count + 1 });
        }

        const r = pos - b;
        if (!back && r >= 0 && !bad.has(r) && !seen.has(r + ',b')) {
            seen.add(r + ',b');
            queue.push({ pos: r, back, count: count + 1 });
        }
    }
    return -1;
};
