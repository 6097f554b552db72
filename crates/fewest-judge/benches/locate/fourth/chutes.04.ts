function snakesAndLadders(board: number[][]): number {
    const n = board.length;
    const tiles: number[] = [];
    for (let k = 0; k < n; k++) {
        const row = [...board[n - 1 - k]];
        if (k % 2 === 1) row.reverse();
        tiles.push(...row);
    }
    const visited = new Set<number>([0]);
    let frontier: number[] = [0];
    let turns = 0;
    while (frontier.length > 0) {
        const next: number[] = [];
        for (const pos of frontier) {
            if (pos === tiles.length - 1) return turns;
            for (let land = pos + 1; land <= pos + 6 && land < tiles.length; land++) {
                const end = tiles[land] === -1 ? land : tiles[land] - 1;
                if (!visited.has(end)) {
                    visited.add(land);
                    next.push(end);
                }
            }
        }
        frontier = next;
        turns++;
    }
    return -1;
}
