#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<bool> vis(n * n + 1, false);
        queue<pair<int, int>> q;
        q.push({1, 0});
        vis[1] = true;
        while (!q.empty()) {
            auto [pos, moves] = q.front();
            q.pop();
            if (pos == n * n) return moves;
            for (int d = 1; d <= 6; d++) {
                int nxt = pos + d;
                if (nxt >= n * n) break;
                int r = (nxt - 1) / n;
                int c = (nxt - 1) % n;
                if (r & 1) c = n - 1 - c;
                r = n - 1 - r;
                if (board[r][c] != -1) nxt = board[r][c];
                if (!vis[nxt]) {
                    vis[nxt] = true;
                    q.push({nxt, moves + 1});
                }
            }
        }
        return -1;
    }
};
