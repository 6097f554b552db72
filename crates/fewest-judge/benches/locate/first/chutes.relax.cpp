#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        const int INF = 1e9;
        int n = board.size(), total = n * n;
        reverse(board.begin(), board.end());
        for (int i = 1; i < n; i += 2) {
            auto row = board[i];
            reverse(row.begin(), row.end());
        }
        vector<int> best(total, INF);
        best[0] = 0;
        bool changed = true;
        while (changed) {
            changed = false;
            for (int u = 0; u < total; u++) {
                if (best[u] == INF) continue;
                for (int v = u + 1; v < total && v <= u + 6; v++) {
                    int cell = board[v / n][v % n];
                    int w = cell == -1 ? v : cell - 1;
                    if (best[u] + 1 < best[w]) {
                        best[w] = best[u] + 1;
                        changed = true;
                    }
                }
            }
        }
        return best.back() == INF ? -1 : best.back();
    }
};
