class Solution {
    int rows, cols, fewest = 99;

    void press(vector<vector<int>>& g, int r, int c) {
        g[r][c] ^= 1;
        if (r > 0) g[r - 1][c] ^= 1;
        if (c > 0) g[r][c - 1] ^= 1;
        if (r + 1 < rows) g[r + 1][c] ^= 1;
        if (c + 1 < cols) g[r][c + 1] ^= 1;
    }

    void decide(vector<vector<int>>& g, int k, int used) {
        if (k == rows * cols) {
            for (auto& line : g)
                for (int bit : line)
                    if (bit) return;
            fewest = min(fewest, used);
            return;
        }
        decide(g, k + 1, used);
        press(g, k / cols, k % cols);
        decide(g, k + 1, used + 1);
    }

public:
    int minFlips(vector<vector<int>>& mat) {
        rows = mat.size();
        cols = mat[0].size();
        decide(mat, 0, 0);
        return fewest == 99 ? -1 : fewest;
    }
};
