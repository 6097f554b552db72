class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size(), top = 0;
        for (int& v : arr) {
            v = abs(v);
            top = max(top, v);
        }
        vector<vector<int>> at(top + 1);
        for (int i = 0; i < n; i++) at[arr[i]].push_back(i);
        vector<int> dist(n, -1);
        vector<char> done(top + 1, 0);
        queue<int> q;
        auto go = [&](int j, int d) {
            if (j < 0 || j >= n || dist[j] != -1) return;
            dist[j] = d;
            q.push(j);
        };
        auto drain = [&](int value, int d) {
            for (int j : at[value]) go(j, d);
            at[value].clear();
        };
        go(0, 0);
        while (!q.empty()) {
            int i = q.front();
            q.pop();
            int v = arr[i], d = dist[i] + 1;
            go(i - 1, d);
            go(i + 1, d);
            if (done[v]) continue;
            done[v] = 1;
            if (v == 0) continue;
            for (int m = v; m <= top; m += v) drain(m, d);
        }
        return dist[n - 1];
    }
};
