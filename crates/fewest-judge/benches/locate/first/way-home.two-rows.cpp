#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int minimumJumps(vector<int>& forbidden, int a, int b, int x) {
        const int TOP = 4000;
        unordered_set<int> no(forbidden.begin(), forbidden.end());
        vector<vector<int>> d(2, vector<int>(TOP + 1, -1));
        queue<pair<int, int>> q;
        d[0][0] = 0;
        q.emplace(0, 0);
        while (!q.empty()) {
            int p = q.front().first, back = q.front().second;
            q.pop();
            if (p == x) return d[back][p];
            int f = p + a, r = p - b;
            if (f <= TOP && !no.count(f) && d[0][f] < 0) {
                d[0][f] = d[back][p] + 1;
                q.emplace(f, 0);
            }
            if (r >= 0 && !no.count(r) && d[1][r] < 0) {
                d[1][r] = d[back][p] + 1;
                q.emplace(r, 1);
            }
        }
        return -1;
    }
};
