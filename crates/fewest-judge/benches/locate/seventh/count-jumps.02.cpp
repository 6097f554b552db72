class Solution {
    static const int P = 1000000007;

public:
    int countRoutes(vector<int>& arr) {
        int n = arr.size();
        // one extra hub node per value: in and out cost 1 each, a step costs 2
        map<int, int> hub;
        vector<vector<pair<int, int>>> adj(2 * n);
        for (int i = 0; i < n; i++) {
            int id = n + hub.size();
            int h = hub.emplace(arr[i], id).first->second;
            adj[i].push_back({h, 1});
            adj[h].push_back({i, 1});
            if (i > 0 && arr[i] != arr[i - 1]) {
                adj[i].push_back({i - 1, 2});
                adj[i - 1].push_back({i, 2});
            }
        }

        vector<int> d(2 * n, INT_MAX), cnt(2 * n, 0);
        set<pair<int, int>> open;
        d[0] = 0;
        cnt[0] = 1;
        open.insert({0, 0});
        while (!open.empty()) {
            int u = open.begin()->second;
            open.erase(open.begin());
            for (auto [v, w] : adj[u]) {
                if (d[u] + w < d[v]) {
                    open.erase({d[v], v});
                    d[v] = d[u] + w;
                    cnt[v] = 1;
                    open.insert({d[v], v});
                } else if (d[u] + w == d[v]) {
                    cnt[v] = (cnt[v] + cnt[u]) % P;
                }
            }
        }
        return cnt[n - 1];
    }
};
