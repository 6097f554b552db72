#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        unordered_set<string> seen(deadends.begin(), deadends.end());
        if (seen.count("0000")) return -1;
        queue<string> q;
        q.push("0000");
        seen.insert("0000");
        for (int turns = 0; !q.empty(); turns++) {
            for (int sz = q.size(); sz > 0; sz--) {
                string cur = q.front();
                q.pop();
                if (cur == target) return turns;
                for (int i = 0; i < 4; i++) {
                    for (int delta : {-1, 1}) {
                        string t = cur;
                        t[i] = (t[i] - '0' + delta) % 10 + '0';
                        if (seen.insert(t).second) q.push(t);
                    }
                }
            }
        }
        return -1;
    }
};
