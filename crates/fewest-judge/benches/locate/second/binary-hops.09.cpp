class Solution {
public:
    bool canReach(string s, int minJump, int maxJump) {
        int n = s.size();
        vector<int> delta(2 * n + 2, 0);
        delta[0] = 1;
        delta[1] = -1;
        int cover = 0;
        for (int i = 0; i < n; i++) {
            cover += delta[i];
            if (cover > 0 && s[i] == '0') {
                if (i == n - 1) return true;
                delta[i + minJump]++;
                delta[i + maxJump]--;
            }
        }
        return false;
    }
};
