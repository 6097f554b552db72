function snakesAndLadders(board: number[][]): number {
    const n = board.length;
    const goal = n * n;
    const follow = (tile: number): number => {
        const row = (tile - 1) / n;
        const offset = (tile - 1) % n;
        const col = row % 2 === 0 ? offset : n - 1 - offset;
        const value = board[n - 1 - row][col];
        return value === -1 ? tile : value;
    };
    const seen = new Set<number>([1]);
    let layer: number[] = [1];
    for (let turns = 1; layer.length > 0; turns++) {
        const next: number[] = [];
        for (const tile of layer) {
            for (let d = 1; d <= 6 && tile + d <= goal; d++) {
                const dest = follow(tile + d);
                if (dest === goal) return turns;
                if (!seen.has(dest)) {
                    seen.add(dest);
                    next.push(dest);
                }
            }
        }
        layer = next;
    }
    return -1;
}
