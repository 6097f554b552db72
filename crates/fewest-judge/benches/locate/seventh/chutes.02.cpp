class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        const int n = board.size(), N = n * n, BIG = 1000000;
        vector<int> to(N + 1);
        for (int r = 0; r < n; ++r) {
            int up = n - 1 - r;
            for (int c = 0; c < n; ++c) {
                int offset = (r % 2 == 0) ? c : n - 1 - c;
                int tile = up * n + offset + 1;
                to[tile] = board[r][c] < 0 ? tile : board[r][c];
            }
        }

        // Bellman-Ford
        vector<int> cost(N + 1, BIG);
        cost[1] = 0;
        bool again = true;
        while (again) {
            again = false;
            for (int t = 1; t < N; ++t) {
                for (int u = t + 1; u <= min(N, t + 6); ++u) {
                    if (cost[t] + 1 < cost[to[u]]) {
                        cost[to[u]] = cost[t] + 1;
                        again = true;
                    }
                }
            }
        }
        return cost[N] == BIG ? -1 : cost[N];
    }
};
