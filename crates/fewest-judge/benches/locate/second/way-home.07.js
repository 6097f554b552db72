var minimumJumps = function(forbidden, a, b, x) {
    const MAX = 6000;
    const seen = new Set(['0,0']);
    let states = [[0, 0]];
    let jumps = 0;
    while (states.length) {
        const later = [];
        const tryLand = (pos, back) => {
            if (pos < 0 || pos > MAX) return;
            if (pos in forbidden) return;
            const key = `${pos},${back}`;
            if (seen.has(key)) return;
            seen.add(key);
            later.push([pos, back]);
        };
        for (const [pos, back] of states) {
            if (pos === x) return jumps;
            tryLand(pos + a, 0);
            if (!back) tryLand(pos - b, 1);
        }
        states = later;
        jumps++;
    }
    return -1;
};
