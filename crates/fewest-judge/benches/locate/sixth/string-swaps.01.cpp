struct DSU {
    vector<int> p, sz;
    DSU(int n) : p(n), sz(n, 1) { iota(p.begin(), p.end(), 0); }
    int get(int x) { return p[x] == x ? x : p[x] = get(p[x]); }
    void join(int x, int y) {
        x = get(x), y = get(y);
        if (x == y) return;
        if (sz[x] < sz[y]) swap(x, y);
        p[y] = x;
        sz[x] += sz[y];
    }
};

class Solution {
public:
    string smallestStringWithSwaps(string s, vector<vector<int>>& pairs) {
        int n = s.size();
        DSU d(n);
        for (auto& e : pairs) d.join(e[0], e[1]);
        vector<array<int, 26>> cnt(n);
        for (int i = 0; i < n; i++)
            cnt[d.p[i]][s[i] - 'a']++;
        for (int i = 0; i < n; i++) {
            auto& c = cnt[d.get(i)];
            for (int k = 0; k < 26; k++) if (c[k]) {
                c[k]--;
                s[i] = 'a' + k;
                break;
            }
        }
        return s;
    }
};
