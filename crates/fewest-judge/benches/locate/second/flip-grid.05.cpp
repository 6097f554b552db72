class Solution {
    void press(vector<vector<int>>& g, int i, int j) {
        int m = g.size(), n = g[0].size();
        g[i][j] ^= 1;
        if (i > 0) g[i - 1][j] ^= 1;
        if (j > 0) g[i][j - 1] ^= 1;
        if (i + 1 < m) g[i + 1][j] ^= 1;
        if (j + 1 < n) g[i][j + 1] ^= 1;
    }

public:
    int minFlips(vector<vector<int>>& mat) {
        int m = mat.size(), n = mat[0].size(), ans = -1;
        // the top row's choice decides every other row
        for (int top = 0; top < 1 << n; top++) {
            auto g = mat;
            int cnt = 0;
            for (int j = 0; j < n; j++)
                if (top >> j & 1) press(g, 0, j), cnt++;
            for (int i = 1; i < m; i++)
                for (int j = 0; j < n; j++)
                    if (g[i - 1][j]) press(g, i, j), cnt++;
            int lit = accumulate(g[0].begin(), g[0].end(), 0);
            if (lit == 0 && (ans < 0 || cnt < ans)) ans = cnt;
        }
        return ans;
    }
};
