var minFlips = function(mat) {
    const m = mat.length, n = mat[0].length;
    const bit = (r, c) => 1 << (r * m + c);
    let start = 0;
    const masks = [];
    for (let r = 0; r < m; r++) {
        for (let c = 0; c < n; c++) {
            if (mat[r][c]) start |= bit(r, c);
            let mask = bit(r, c);
            if (r > 0) mask |= bit(r - 1, c);
            if (r < m - 1) mask |= bit(r + 1, c);
            if (c > 0) mask |= bit(r, c - 1);
            if (c < n - 1) mask |= bit(r, c + 1);
            masks.push(mask);
        }
    }
    const flips = new Map([[start, 0]]);
    for (const [state, d] of flips) {
        if (state === 0) return d;
        for (const mask of masks) {
            if (!flips.has(state ^ mask)) flips.set(state ^ mask, d + 1);
        }
    }
    return -1;
};
