function snakesAndLadders(board) {
    const cells = [0, ...board.reverse().flatMap((row, i) => (i % 2 ? row.reverse() : row))];
    const dist = cells.map((_, tile) => (tile === 1 ? 0 : Infinity));
    for (let sweep = 0; sweep < 100; sweep++)
        for (let at = 1; at < cells.length; at++)
            for (let to = at + 1; to <= at + 6 && to < cells.length; to++) {
                const end = cells[to] > 0 ? cells[to] : to;
                dist[end] = Math.min(dist[end], dist[at] + 1);
            }
    return dist.at(-1) < Infinity ? dist.at(-1) : -1;
}
