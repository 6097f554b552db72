class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        unordered_set<string> dead(deadends.begin(), deadends.end());
        if (dead.count("0000")) return -1;
        unordered_map<string, int> turns{{"0000", 0}};
        queue<string> q;
        q.push("0000");
        while (!q.empty()) {
            string cur = q.front();
            q.pop();
            int t = turns[cur];
            if (cur == target) return t;
            for (int i = 0; i < 4; i++) {
                for (int step : {1, -1}) {
                    string nxt = cur;
                    nxt[i] = '0' + (cur[i] - '0' + step) % 10;
                    if (dead.count(nxt) || turns.count(nxt)) continue;
                    turns[nxt] = t + 1;
                    q.push(nxt);
                }
            }
        }
        return -1;
    }
};
