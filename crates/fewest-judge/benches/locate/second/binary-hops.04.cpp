class Solution {
public:
    bool canReach(string s, int minJump, int maxJump) {
        vector<int> landed = {0};
        int len = s.length();
        for (int pos = minJump; pos < len; ++pos) {
            if (s[pos] == '1') {
                continue;
            }
            auto from = upper_bound(landed.begin(), landed.end(), pos - maxJump);
            if (from != landed.end() && pos - *from >= minJump) {
                landed.push_back(pos);
            }
        }
        return landed.back() == len - 1;
    }
};
