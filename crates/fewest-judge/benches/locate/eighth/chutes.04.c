#define FAR 100000

int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    int dest[401], cost[401];
    int count = 0;
    for (int r = 0; r < boardSize; r++) {
        for (int c = 0; c < boardSize; c++) {
            int v = board[boardSize - 1 - r][r % 2 ? boardSize - 1 - c : c];
            count++;
            dest[count] = v < 0 ? count : v;
            cost[count] = FAR;
        }
    }
    cost[1] = 0;
    int changed = 1;
    while (changed) {
        changed = 0;
        for (int t = 1; t < count; t++) {
            for (int d = 1; d < 6 && t + d <= count; d++) {
                int to = dest[t + d];
                if (cost[t] + 1 < cost[to]) {
                    cost[to] = cost[t] + 1;
                    changed = 1;
                }
            }
        }
    }
    return cost[count] == FAR ? -1 : cost[count];
}
