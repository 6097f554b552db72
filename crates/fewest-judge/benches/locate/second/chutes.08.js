/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length;
    const valueAt = (num) => {
        const level = (num - 1) / n;
        const offset = (num - 1) % n;
        return board[n - 1 - level][level % 2 === 0 ? offset : n - 1 - offset];
    };

    const visited = new Set([1]);
    const queue = [[1, 0]];
    while (queue.length) {
        const [num, moves] = queue.shift();
        if (num === n * n) return moves;
        for (let dice = 1; dice <= 6 && num + dice <= n * n; dice++) {
            const cell = valueAt(num + dice);
            const dest = cell === -1 ? num + dice : cell;
            if (visited.has(dest)) continue;
            visited.add(dest);
            queue.push([dest, moves + 1]);
        }
    }
    return -1;
};
