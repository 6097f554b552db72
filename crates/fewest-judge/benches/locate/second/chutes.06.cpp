class Solution {
public:
    pair<int, int> getCoord(int num, int n) {
        int rt = (num - 1) / n;
        int col = (num - 1) % n;
        if (rt % 2 == 1)
            col = n - col;
        return {n - 1 - rt, col};
    }

    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        int dest = n * n;
        unordered_set<int> vis{1};
        queue<pair<int, int>> que;
        que.push({1, 0});
        while (!que.empty()) {
            auto [x, steps] = que.front();
            que.pop();
            if (x == dest)
                return steps;
            for (int k = 1; k <= 6; k++) {
                int val = x + k;
                if (val >= dest)
                    break;
                auto [r, c] = getCoord(val, n);
                if (board[r][c] != -1)
                    val = board[r][c];
                if (vis.insert(val).second)
                    que.push({val, steps + 1});
            }
        }
        return -1;
    }
};
