function snakesAndLadders(board) {
    const cells = [0, ...board.reverse().flatMap((row, i) => (i % 2 ? row.reverse() : row))];
    const dist = new Array(400).fill(-1), q = [1];
    dist[1] = 0;
    for (const at of q)
        for (let to = at + 1; to <= at + 6 && to < cells.length; to++) {
            const end = cells[to] > 0 ? cells[to] : to;
            if (dist[end] === -1) { dist[end] = dist[at] + 1; q.push(end); }
        }
    return dist[cells.length - 1] ?? -1;
}
