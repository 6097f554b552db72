var minFlips = function(mat) {
    const m = mat.length;
    const n = mat[0].length;
    let start = 0;
    for (let i = 0; i < m; i++)
        for (let j = 0; j < n; j++)
            start |= mat[i][j] << (i * m + j);

    const dirs = [[1, 0], [-1, 0], [0, 1], [0, -1]];
    const seen = new Set([start]);
    const queue = [[start, 0]];
    while (queue.length > 0) {
        const [state, flips] = queue.shift();
        if (state === 0) return flips;
        for (let i = 0; i < m; i++) {
            for (let j = 0; j < n; j++) {
                let next = state;
                for (const [di, dj] of dirs) {
                    const r = i + di, c = j + dj;
                    if (r < 0 || c < 0 || r >= m || c >= n) continue;
                    next ^= 1 << (r * n + c);
                }
                if (!seen.has(next)) {
                    seen.add(next);
                    queue.push([next, flips + 1]);
                }
            }
        }
    }
    return -1;
};
