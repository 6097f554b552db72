class Solution {
    static constexpr int P = 1000000007;
    struct Node { int d = -1; long long w = 0; };
public:
    int countRoutes(vector<int>& a) {
        int n = a.size();
        unordered_map<int, vector<int>> g;
        for (int i = 0; i < n; ++i) g[a[i]].push_back(i);
        vector<Node> f(n);
        f[0].d = 0, f[0].w = 1;
        vector<int> cur{0}, nxt;
        for (int t = 1; !cur.empty(); ++t) {
            auto push = [&](int v, long long w) {
                auto x = f[v];
                if (x.d < 0) x.d = t, nxt.push_back(v);
                if (x.d == t) x.w = (x.w + w) % P;
            };
            map<int, long long> sum;
            for (int u : cur) {
                sum[a[u]] += f[u].w;
                if (u > 0 && a[u - 1] != a[u]) push(u - 1, f[u].w);
                if (u + 1 < n && a[u + 1] != a[u]) push(u + 1, f[u].w);
            }
            for (auto& [val, w] : sum) {
                for (int v : g[val]) push(v, w);
                g.erase(val);
            }
            cur.swap(nxt);
            nxt.clear();
        }
        return f[n - 1].w;
    }
};
