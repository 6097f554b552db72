#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int countRoutes(vector<int>& arr) {
        const long long MOD = 1000000007;
        int n = arr.size();
        map<int, vector<int>> pos;
        for (int i = 0; i < n; i++) pos[arr[i]].push_back(i);
        vector<int> depth(n, -1), cur = {0};
        vector<long long> cnt(n, 0);
        depth[0] = 0;
        cnt[0] = 1;
        int step = 0;
        while (!cur.empty()) {
            step++;
            vector<int> nxt;
            auto add = [&](int j, long long w) {
                if (depth[j] != -1 && depth[j] < step) return;
                if (depth[j] == -1) {
                    depth[j] = step;
                    nxt.push_back(j);
                    cnt[j] = (cnt[j] + w) % MOD;
                }
            };
            map<int, long long> sum;
            for (int i : cur) {
                sum[arr[i]] += cnt[i];
                if (i > 0 && arr[i - 1] != arr[i]) add(i - 1, cnt[i]);
                if (i < n - 1 && arr[i + 1] != arr[i]) add(i + 1, cnt[i]);
            }
            for (auto& p : sum) {
                for (int j : pos[p.first]) add(j, p.second);
                pos.erase(p.first);
            }
            cur = nxt;
        }
        return cnt[n - 1];
    }
};
