function snakesAndLadders(board) {
    const cells = [0, ...board.reverse().flatMap((row, i) => (i % 2 ? row.reverse() : row))];
    const dist = new Uint8Array(cells.length), seen = new Set([1]);
    for (const at of seen)
        for (let to = at + 1; to <= at + 6 && to < cells.length; to++) {
            const end = cells[to] > 0 ? cells[to] : to;
            if (!seen.has(end)) { seen.add(end); dist[end] = dist[at] + 1; }
        }
    return seen.has(cells.length - 1) ? dist[cells.length - 1] : -1;
}
