#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int minFlips(vector<vector<int>>& mat) {
        int R = mat.size(), C = mat[0].size(), goal = 0;
        vector<int> effect;
        for (int r = 0; r < R; r++)
            for (int c = 0; c < C; c++) {
                int k = r * C + c, e = 1 << k;
                if (mat[r][c]) goal |= 1 << k;
                if (r > 0) e |= 1 << (k - C);
                if (r + 1 < R) e |= 1 << (k + C);
                if (c > 0) e |= 1 << (k - 1);
                if (c + 1 < C) e |= 1 << (k + 1);
                effect.push_back(e);
            }
        int ans = 99;
        for (int pick = 0; pick < (1 << (R * C)); pick++) {
            int total = 0;
            for (int k = 0; k < R * C; k++)
                if (pick >> k & 1) total ^= effect[k];
            if (total ^ goal == 0) ans = min(ans, __builtin_popcount(pick));
        }
        return ans == 99 ? -1 : ans;
    }
};
