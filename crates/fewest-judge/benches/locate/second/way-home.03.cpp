class Solution {
public:
    int minimumJumps(vector<int>& forbidden, int a, int b, int x) {
        const int M = 6001, INF = INT_MAX;
        vector<bool> wall(M);
        for (int f : forbidden) wall[f] = true;
        vector<array<int, 2>> dist(M, {INF, INF});
        queue<pair<int, int>> q;
        dist[0][0] = 0;
        q.push({0, 0});
        auto go = [&](int p, int back, int d) {
            if (p < 0 || p >= M || wall[p] || dist[p][back] != INF) return;
            dist[p][back] = d;
            q.push({p, back});
        };
        while (!q.empty()) {
            auto [p, back] = q.front();
            q.pop();
            go(p + a, 0, dist[p][back] + 1);
            if (!back) go(p - b, 1, dist[p][back] + 1);
        }
        int res = dist[x][0];
        return res == INF ? -1 : res;
    }
};
