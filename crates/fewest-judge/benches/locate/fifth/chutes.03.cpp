#include <bits/stdc++.h>
using namespace std;

class Solution {
    int valueAt(vector<vector<int>>& board, int tile) {
        int n = board.size();
        int row = (tile - 1) / n, col = (tile - 1) % n;
        if (row & 1) col = n - 1 - col;
        return board[n - 1 - row][col];
    }

public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int last = board.size() * board.size();
        vector<bool> vis(last + 1, false);
        queue<int> q;
        q.push(1);
        vis[1] = true;
        int moves = 0;
        while (!q.empty()) {
            int sz = q.size();
            while (sz--) {
                int cur = q.front();
                q.pop();
                if (cur == last) return moves;
                for (int d = 1; d <= 6 && cur + d <= last; d++) {
                    int land = cur + d;
                    int v = valueAt(board, land);
                    int dest = v == -1 ? land : v;
                    if (vis[dest]) continue;
                    vis[land] = true;
                    q.push(dest);
                }
            }
            moves++;
        }
        return -1;
    }
};
