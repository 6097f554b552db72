class Solution {
    vector<int> boss;

    int top(int v) {
        while (boss[v] != v) {
            boss[v] = boss[boss[v]];
            v = boss[v];
        }
        return v;
    }

public:
    string smallestStringWithSwaps(string s, vector<vector<int>>& pairs) {
        int n = s.length();
        boss.resize(n);
        for (int i = 0; i < n; i++) boss[i] = i;
        for (const auto& p : pairs) {
            int ra = top(p[0]), rb = top(p[1]);
            if (ra != rb) boss[p[0]] = rb;
        }
        vector<string> bag(n);
        for (int i = 0; i < n; i++) bag[top(i)] += s[i];
        for (string& letters : bag) sort(letters.rbegin(), letters.rend());
        for (int i = 0; i < n; i++) {
            string& letters = bag[top(i)];
            s[i] = letters.back();
            letters.pop_back();
        }
        return s;
    }
};
