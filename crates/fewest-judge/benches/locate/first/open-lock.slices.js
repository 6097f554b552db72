var openLock = function(deadends, target) {
    const dead = new Set(deadends);
    if (dead.has('0000')) return -1;
    const turns = new Map([['0000', 0]]);
    for (const [code, t] of turns) {
        if (code === target) return t;
        for (let w = 0; w < 4; w++) {
            const d = code[w];
            for (const e of [(d + 1) % 10, (d + 9) % 10]) {
                const next = code.slice(0, w) + e + code.slice(w + 1);
                if (!dead.has(next) && !turns.has(next)) {
                    turns.set(next, t + 1);
                }
            }
        }
    }
    return -1;
};
