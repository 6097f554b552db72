#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int minimumJumps(vector<int>& forbidden, int a, int b, int x) {
        const int N = 6001;
        unordered_set<int> banned(forbidden.begin(), forbidden.end());
        vector<vector<bool>> seen(2, vector<bool>(N, false));
        queue<pair<int, bool>> q;
        q.push({0, false});
        seen[0][0] = true;
        int ans = 0;
        while (!q.empty()) {
            for (int k = q.size(); k > 0; k--) {
                int pos = q.front().first;
                bool back = q.front().second;
                q.pop();
                if (pos == x) return ans;
                int f = pos + a, r = pos - b;
                if (f < N && !banned.count(f) && !seen[0][f]) {
                    seen[0][f] = true;
                    q.push({f, false});
                }
                if (!back && r >= 0 && !banned.count(r) && !seen[1][r]) {
                    seen[1][r] = true;
                    q.push({r, true});
                }
            }
        }
        return -1;
    }
};
