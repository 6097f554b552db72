var openLock = function(deadends, target) {
    const blocked = new Set(deadends);
    if (blocked.has('0000')) return -1;
    blocked.add('0000');
    const queue = [['0000', 0]];
    for (let h = 0; h < queue.length; h++) {
        const [code, turns] = queue[h];
        if (code === target) return turns;
        for (let w = 0; w < 4; w++) {
            const up = (code[w] + 1) % 10;
            const down = (code[w] - 1 + 10) % 10;
            for (const d of [up, down]) {
                const next = code.slice(0, w) + d + code.slice(w + 1);
                if (!blocked.has(next)) {
                    blocked.add(next);
                    queue.push([next, turns + 1]);
                }
            }
        }
    }
    return -1;
};
