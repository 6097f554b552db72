var snakesAndLadders = function (board) {
    const n = board.length;
    const flat = [0];
    for (let r = n - 1, flip = false; r >= 0; r--, flip = !flip)
        flat.push(...(flip ? board[r].slice().reverse() : board[r]));
    const seen = new Set([1]);
    let level = [1];
    for (let moves = 0; level.length; moves++) {
        const next = [];
        for (let at of level) {
            if (flat[at] !== -1) at = flat[at];
            if (at === n * n) return moves;
            for (let to = at + 1; to <= Math.min(at + 6, n * n); to++) {
                const dest = flat[to] === -1 ? to : flat[to];
                if (!seen.has(dest)) { seen.add(dest); next.push(dest); }
            }
        }
        level = next;
    }
    return -1;
};
