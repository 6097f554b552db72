function snakesAndLadders(board) {
    const n = board.length;
    const place = (t) => { const h = Math.floor((t - 1) / n), c = (t - 1) % n; return [n - 1 - h, h % 2 ? n - 1 - c : c]; };
    const seen = new Set(), q = [[1, 0]];
    for (const [at, turns] of q) {
        if (at === n * n) return turns;
        for (let to = at + 1; to <= Math.min(at + 6, n * n); to++) {
            const [r, c] = place(to);
            if (seen.has(`${r}${c}`)) continue;
            seen.add(`${r}${c}`);
            q.push([board[r][c] > 0 ? board[r][c] : to, turns + 1]);
        }
    }
    return -1;
}
