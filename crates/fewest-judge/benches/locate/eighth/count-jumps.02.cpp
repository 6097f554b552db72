class Solution {
public:
    int countRoutes(vector<int>& arr) {
        const long long P = 1000000007;
        int n = arr.size();
        unordered_map<int, vector<int>> same;
        for (int i = 0; i < n; i++) same[arr[i]].push_back(i);
        vector<int> depth(n, -1), cur{0}, nxt;
        vector<long long> routes(n, 0);
        depth[0] = 0;
        routes[0] = 1;
        for (int d = 1; depth[n - 1] < 0; d++) {
            auto give = [&](int to, long long amount) {
                if (depth[to] < 0) {
                    depth[to] = d;
                    nxt.push_back(to);
                }
                if (depth[to] == d) routes[to] = (routes[to] + amount) % P;
            };
            unordered_map<int, long long> total;
            for (int i : cur) total[arr[i]] += routes[i];
            for (int i : cur) {
                if (i > 0 && arr[i - 1] != arr[i]) give(i - 1, routes[i]);
                if (i + 1 < n && arr[i + 1] != arr[i]) give(i + 1, routes[i]);
                auto group = same[arr[i]];
                for (int j : group) give(j, total[arr[i]]);
                group.clear();
            }
            cur.swap(nxt);
            nxt.clear();
        }
        return routes[n - 1];
    }
};
