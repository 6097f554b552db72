class Solution {
public:
    string smallestStringWithSwaps(string s, vector<vector<int>>& pairs) {
        int n = s.size();
        vector<vector<int>> adj(n);
        for (auto& p : pairs) {
            adj[p[0]].push_back(p[1]);
            adj[p[1]].push_back(p[0]);
        }
        vector<bool> vis(n);
        for (int i = 0; i < n; i++) {
            if (vis[i]) continue;
            vector<int> idx{i};
            vis[i] = true;
            for (size_t h = 0; h < idx.size(); h++) {
                for (int v : adj[idx[h]]) {
                    if (!vis[v]) {
                        vis[v] = true;
                        idx.push_back(v);
                    }
                }
            }
            string chars;
            for (int k : idx) chars += s[k];
            sort(chars.begin(), chars.end());
            for (size_t k = 0; k < idx.size(); k++) s[idx[k]] = chars[k];
        }
        return s;
    }
};
