#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size(), mx = 0;
        for (int x : arr) mx = max(mx, abs(x));
        vector<vector<int>> bucket(mx + 1);
        for (int i = 0; i < n; i++) bucket[abs(arr[i])].push_back(i);
        vector<int> dist(n, INT_MAX);
        vector<bool> expanded(mx + 1, false);
        queue<int> q;
        auto go = [&](int j, int d) {
            if (j >= 0 && j < n && dist[j] == INT_MAX) {
                dist[j] = d;
                q.push(j);
            }
        };
        go(0, 0);
        while (!q.empty()) {
            int i = q.front();
            q.pop();
            int d = dist[i] + 1, v = abs(arr[i]);
            go(i - 1, d);
            go(i + 1, d);
            for (int j : bucket[0]) go(j, d);
            bucket[0].clear();
            if (v == 0 || expanded[v]) continue;
            expanded[v] = true;
            for (int m = 2 * v; m <= mx; m += v) {
                for (int j : bucket[m]) go(j, d);
                bucket[m].clear();
            }
        }
        return dist[n - 1];
    }
};
