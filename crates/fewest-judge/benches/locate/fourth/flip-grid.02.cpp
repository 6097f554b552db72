class Solution {
public:
    int rows, cols, best;

    void flip(vector<vector<int>>& g, int r, int c) {
        g[r][c] ^= 1;
        if (r > 0) g[r - 1][c] ^= 1;
        if (c > 0) g[r][c - 1] ^= 1;
        if (r + 1 < rows) g[r + 1][c] ^= 1;
        if (c + 1 < cols) g[r][c + 1] ^= 1;
    }

    void solve(vector<vector<int>>& g, int k, int used) {
        if (k == rows * cols) {
            for (auto& row : g)
                for (int v : row)
                    if (v) return;
            best = min(best, used);
            return;
        }
        solve(g, k + 1, used);
        flip(g, k / cols, k % cols);
        solve(g, k + 1, used + 1);
    }

    int minFlips(vector<vector<int>>& mat) {
        rows = mat.size();
        cols = mat[0].size();
        best = INT_MAX;
        solve(mat, 0, 0);
        return best == INT_MAX ? -1 : best;
    }
};
