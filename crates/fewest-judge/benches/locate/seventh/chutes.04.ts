function snakesAndLadders(board: number[][]): number {
    const cells: number[] = [];
    board.slice().reverse().forEach((row, k) => {
        cells.push(...(k % 2 ? row.slice().reverse() : row));
    });
    const last = cells.length - 1;

    const best: number[] = cells.map(() => -1);
    best[0] = 0;
    const order: number[] = [0];
    for (let head = 0; head < order.length; head++) {
        const from = order[head];
        const limit = Math.min(from + 6, last);
        for (let p = from + 1; p <= limit; p++) {
            const rest = cells[p] > 0 ? cells[p] : p;
            if (best[rest] === -1) {
                best[rest] = best[from] + 1;
                order.push(rest);
            }
        }
    }
    return best[last];
}
