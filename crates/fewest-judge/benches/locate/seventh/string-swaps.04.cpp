class Solution {
public:
    string smallestStringWithSwaps(string s, vector<vector<int>>& pairs) {
        size_t n = s.size();
        vector<int> label(n);
        vector<vector<int>> team(n);
        for (size_t i = 0; i < n; ++i) {
            label[i] = i;
            team[i].push_back(i);
        }

        // small to large
        for (auto& pr : pairs) {
            int keep = label[pr[0]], drop = label[pr[1]];
            if (keep == drop) continue;
            if (team[keep].size() < team[drop].size()) swap(keep, drop);
            for (int member : team[drop]) {
                team[keep].push_back(member);
            }
            team[drop].clear();
        }

        for (auto& t : team) {
            string chars;
            for (int member : t) chars += s[member];
            sort(chars.begin(), chars.end());
            sort(t.begin(), t.end());
            for (size_t k = 0; k < t.size(); ++k) s[t[k]] = chars[k];
        }
        return s;
    }
};
