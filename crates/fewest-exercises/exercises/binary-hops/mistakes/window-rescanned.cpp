class Solution {
public:
    bool canReach(string s, int minJump, int maxJump) {
        int n = s.size();
        vector<bool> seen(n);
        queue<int> q;
        q.push(0);
        while (!q.empty()) {
            int i = q.front();
            q.pop();
            if (i == n - 1) return true;
            for (int j = i + minJump; j <= min(i + maxJump, n - 1); j++) {
                if (s[j] == '0' && !seen[j]) {
                    seen[j] = true;
                    q.push(j);
                }
            }
        }
        return false;
    }
};
