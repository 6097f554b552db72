class Solution {
public:
    bool canReach(string s, int minJump, int maxJump) {
        int len = s.size();
        vector<bool> ok(len, false);
        ok[0] = true;
        queue<int> window;
        for (int i = minJump; i < len; i++) {
            if (ok[i - minJump]) {
                window.push(i - minJump);
            }
            while (!window.empty() && i - window.front() >= maxJump) {
                window.pop();
            }
            ok[i] = s[i] == '0' && !window.empty();
        }
        return ok[len - 1];
    }
};
