class Solution {
public:
    int minimumJumps(vector<int>& forbidden, int a, int b, int x) {
        const int LIMIT = 6000;
        vector<bool> bad(LIMIT + 1, false);
        for (int f : forbidden) bad[f] = true;
        vector<vector<int>> dist(LIMIT + 1, vector<int>(2, -1));
        queue<pair<int, int>> q;
        dist[0][0] = 0;
        q.push({0, 0});
        while (!q.empty()) {
            int pos = q.front().first, back = q.front().second;
            q.pop();
            int d = dist[pos][back];
            if (pos == x) return d;
            int f = pos + a;
            if (f <= LIMIT && !bad[f] && dist[f][0] == -1) {
                dist[f][0] = d + 1;
                q.push({f, 0});
            }
            int r = pos - b;
            if (!back && r >= 0 && dist[r][1] == -1) {
                dist[r][1] = d + 1;
                q.push({r, 1});
            }
        }
        return -1;
    }
};
