int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    int n = boardSize, goal = n * n;

    // Unfold the grid, so that track[tile] is that tile's cell.
    int track[goal + 1], turns[goal + 1], queue[goal];
    for (int tile = 1; tile <= goal; tile++) {
        int height = (tile - 1) / n, along = (tile - 1) % n;
        track[tile] = board[n - 1 - height][height % 2 == 0 ? along : n - 1 - along];
        turns[tile] = -1;
    }

    int head = 0, tail = 0;
    turns[1] = 0;
    queue[tail++] = 1;
    while (head < tail) {
        int tile = queue[head++];
        for (int landing = tile + 1; landing <= tile + 6 && landing <= goal; landing++) {
            int end = track[landing] == -1 ? landing : track[landing];
            if (turns[end] == -1) {
                turns[end] = turns[tile] + 1;
                queue[tail++] = end;
            }
        }
    }
    return turns[goal];
}
