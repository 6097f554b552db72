#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int minFlips(vector<vector<int>>& mat) {
        int m = mat.size(), n = mat[0].size();
        int start = 0;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++)
                start |= mat[i][j] << (i * n + j);
        int dx[5] = {0, 1, -1, 0, 0};
        int dy[5] = {0, 0, 0, 1, -1};
        unordered_map<int, int> dist;
        dist[start] = 0;
        queue<int> q;
        q.push(start);
        while (!q.empty()) {
            int s = q.front();
            q.pop();
            int d = dist[s];
            if (s == 0) return d;
            for (int i = 0; i < m; i++) {
                for (int j = 0; j < n; j++) {
                    int t = s;
                    for (int k = 0; k < 5; k++) {
                        int x = i + dx[k], y = j + dy[k];
                        if (x < 0 || x >= m || y < 0 || y >= n) continue;
                        t ^= 1 << (x * m + y);
                    }
                    if (!dist.count(t)) {
                        dist[t] = d + 1;
                        q.push(t);
                    }
                }
            }
        }
        return -1;
    }
};
