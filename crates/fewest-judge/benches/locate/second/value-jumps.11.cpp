#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int minJumps(vector<int>& a) {
        int n = a.size();
        vector<pair<int, int>> sorted_vals;
        for (int i = 0; i < n; i++) sorted_vals.push_back({a[i], i});
        sort(sorted_vals.begin(), sorted_vals.end());

        vector<int> dist(n, -1);
        set<int> spent;
        deque<int> dq = {0};
        dist[0] = 0;
        while (dq.size()) {
            int v = dq.front();
            dq.pop_front();
            for (int u : {v - 1, v + 1}) {
                if (u < 0 || u >= n || dist[u] >= 0) continue;
                dist[u] = dist[v] + 1;
                dq.push_back(u);
            }
            if (!spent.insert(a[v]).second) continue;
            auto it = lower_bound(sorted_vals.begin(), sorted_vals.end(), make_pair(a[v], 0));
            for (; it != sorted_vals.end() && it->first == a[v]; ++it) {
                if (dist[it->second] >= 0) break;
                dist[it->second] = dist[v] + 1;
                dq.push_back(it->second);
            }
        }
        return dist[n - 1];
    }
};
