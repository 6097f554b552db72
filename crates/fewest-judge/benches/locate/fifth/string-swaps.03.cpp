#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    string smallestStringWithSwaps(string s, vector<vector<int>>& pairs) {
        int n = s.size();
        vector<vector<int>> g(n);
        for (auto& p : pairs) {
            g[p[0]].push_back(p[1]);
        }
        vector<bool> vis(n, false);
        for (int i = 0; i < n; i++) {
            if (vis[i]) continue;
            vector<int> idx;
            string chars;
            stack<int> st;
            st.push(i);
            vis[i] = true;
            while (!st.empty()) {
                int u = st.top();
                st.pop();
                idx.push_back(u);
                chars += s[u];
                for (int v : g[u]) {
                    if (!vis[v]) {
                        vis[v] = true;
                        st.push(v);
                    }
                }
            }
            sort(idx.begin(), idx.end());
            sort(chars.begin(), chars.end());
            for (int k = 0; k < (int)idx.size(); k++) s[idx[k]] = chars[k];
        }
        return s;
    }
};
