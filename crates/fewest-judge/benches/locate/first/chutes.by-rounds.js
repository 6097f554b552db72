function valueAt(board, tile) {
    let n = board.length;
    let row = Math.floor((tile - 1) / n);
    let col = (tile - 1) % n;
    if (row % 2 == 1) {
        col = n - 1 - col;
    }
    return board[n - 1 - row][col];
}

var snakesAndLadders = function(board) {
    let end = board.length * board.length;
    let seen = new Array(end + 1).fill(false);
    let current = [1];
    let rounds = 0;
    seen[1] = true;
    while (current.length > 0) {
        let upcoming = [];
        for (let tile of current) {
            if (tile == end) return rounds;
            for (let dice = 1; dice <= 6; dice++) {
                let next = tile + dice;
                if (next > end) break;
                if (seen[next]) continue;
                let jump = valueAt(board, next);
                if (jump != -1) next = jump;
                seen[next] = true;
                upcoming.push(next);
            }
        }
        current = upcoming;
        rounds++;
    }
    return -1;
};
