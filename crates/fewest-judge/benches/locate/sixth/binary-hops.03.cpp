class Solution {
public:
    bool canReach(string s, int a, int b) {
        int n = s.size(), c = 0;
        vector<int> d(2 * n + 2);
        d[0] = 1; d[1] = -1;
        for (int i = 0; i < n; i++) {
            c += d[i];
            if (!c || s[i] != '0') continue;
            if (i == n - 1) return true;
            int l = i + a, r = i + b;
            d[l]++;
            d[r]--;
        }
        return false;
    }
};
