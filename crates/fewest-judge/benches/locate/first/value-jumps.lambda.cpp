#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int minJumps(vector<int>& a) {
        const int n = a.size();
        unordered_map<int, vector<int>> at;
        for (int i = 0; i < n - 1; ++i) at[a[i]].push_back(i);
        vector<int> d(n, INT_MAX), order;
        auto push = [&](int v, int cost) {
            if (v < 0 || v >= n || d[v] <= cost) return;
            d[v] = cost;
            order.push_back(v);
        };
        push(0, 0);
        for (size_t h = 0; h < order.size(); ++h) {
            int u = order[h];
            push(u + 1, d[u] + 1);
            auto it = at.find(a[u]);
            if (it == at.end()) continue;
            for (int v : it->second) push(v, d[u] + 1);
            at.erase(it);
        }
        return d[n - 1];
    }
};
