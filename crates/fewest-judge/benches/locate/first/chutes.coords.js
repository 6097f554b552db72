/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length;
    const getCoords = (num) => {
        const level = (num - 1) / n;
        const offset = (num - 1) % n;
        return [n - 1 - level, level % 2 === 0 ? offset : n - 1 - offset];
    };
    const visited = new Set([1]);
    const queue = [[1, 0]];
    while (queue.length) {
        const [square, moves] = queue.shift();
        if (square === n * n) return moves;
        for (let i = 1; i <= 6 && square + i <= n * n; i++) {
            const [r, c] = getCoords(square + i);
            const next = board[r][c] === -1 ? square + i : board[r][c];
            if (!visited.has(next)) {
                visited.add(next);
                queue.push([next, moves + 1]);
            }
        }
    }
    return -1;
};
