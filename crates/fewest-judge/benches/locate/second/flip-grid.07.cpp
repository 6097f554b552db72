class Solution {
public:
    int minFlips(vector<vector<int>>& mat) {
        int R = mat.size(), C = mat[0].size();
        int fewest = INT_MAX;
        for (int mask = 0; mask < (1 << (R * C)); mask++) {
            auto pressed = [&](int r, int c) {
                if (r < 0 || c < 0 || r >= R || c >= C) return 0;
                return (mask >> (r * C + c)) & 1;
            };
            int cleared = 0;
            for (int r = 0; r < R; r++) {
                for (int c = 0; c < C; c++) {
                    int total = mat[r][c] + pressed(r, c);
                    total += pressed(r - 1, c) + pressed(r + 1, c);
                    total += pressed(r, c - 1) + pressed(r, c + 1);
                    if (total & 1 == 0) cleared++;
                }
            }
            if (cleared == R * C) fewest = min(fewest, __builtin_popcount(mask));
        }
        return fewest == INT_MAX ? -1 : fewest;
    }
};
