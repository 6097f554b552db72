function snakesAndLadders(board: number[][]): number {
    const size = board.length;
    const last = size * size;

    const destination = (tile: number): number => {
        const fromBottom = (tile - 1) / size;
        const along = (tile - 1) % size;
        const column = fromBottom % 2 === 0 ? along : size - 1 - along;
        const cell = board[size - 1 - fromBottom][column];
        return cell < 0 ? tile : cell;
    };

    const turnsTo = new Map<number, number>([[1, 0]]);
    const order: number[] = [1];
    for (let head = 0; head < order.length; head++) {
        const tile = order[head];
        for (let roll = 1; roll <= 6 && tile + roll <= last; roll++) {
            const rest = destination(tile + roll);
            if (turnsTo.has(rest)) continue;
            turnsTo.set(rest, turnsTo.get(tile)! + 1);
            order.push(rest);
        }
    }
    return turnsTo.get(last) ?? -1;
}
