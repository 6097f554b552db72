class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        reverse(board.begin(), board.end());
        bool odd = false;
        for (auto row : board) {
            if (odd) reverse(row.begin(), row.end());
            odd = !odd;
        }
        vector<int> d(n * n, -1);
        queue<int> q;
        q.push(0);
        d[0] = 0;
        while (!q.empty()) {
            int u = q.front();
            q.pop();
            for (int v = u + 1; v <= u + 6 && v < n * n; ++v) {
                int cell = board[v / n][v % n];
                int w = cell == -1 ? v : cell - 1;
                if (d[w] != -1) continue;
                d[w] = d[u] + 1;
                q.push(w);
            }
        }
        return d.back();
    }
};
