#include <vector>
using namespace std;

class Solution {
    int restingTile(const vector<vector<int>>& b, int tile) {
        int n = b.size();
        int r = (tile - 1) / n, c = (tile - 1) % n;
        if (r & 1) c = n - 1 - c;
        int v = b[n - 1 - r][c];
        return v < 0 ? tile : v;
    }

public:
    int snakesAndLadders(vector<vector<int>>& board) {
        const int INF = 1e9;
        int last = board.size() * board.size();
        vector<int> best(last + 1, INF);
        best[1] = 0;
        bool changed = true;
        while (changed) {
            changed = false;
            for (int t = 1; t < last; t++) {
                if (best[t] == INF) continue;
                for (int roll = 1; roll <= 6 && t + roll <= last; roll++) {
                    int to = restingTile(board, t + roll);
                    if (best[t] + 1 < best[to]) {
                        best[to] = best[t] + 1;
                    }
                }
            }
        }
        return best[last] == INF ? -1 : best[last];
    }
};
