class Solution {
    pair<int, int> position(int tile, int n) {
        int level = (tile - 1) / n;
        int row = n - 1 - level;
        int col = (tile - 1) % n;
        if (row % 2 == 0) col = n - 1 - col;
        return {row, col};
    }

public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), last = n * n;
        vector<bool> seen(last + 1, false);
        queue<pair<int, int>> q;
        q.push({1, 0});
        seen[1] = true;
        while (!q.empty()) {
            auto [tile, moves] = q.front();
            q.pop();
            if (tile == last) return moves;
            for (int d = 1; d <= 6 && tile + d <= last; d++) {
                auto [r, c] = position(tile + d, n);
                int to = board[r][c] == -1 ? tile + d : board[r][c];
                if (seen[to]) continue;
                seen[to] = true;
                q.push({to, moves + 1});
            }
        }
        return -1;
    }
};
