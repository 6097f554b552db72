class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        unordered_set<string> closed(deadends.begin(), deadends.end());
        deque<pair<string, int>> work;
        if (closed.insert("0000").second) work.emplace_back("0000", 0);

        for (; !work.empty(); work.pop_front()) {
            string code = work.front().first;
            int turns = work.front().second;
            if (code == target) return turns;
            for (char& wheel : code) {
                const char was = wheel;
                for (int dir : {-1, +1}) {
                    wheel = '0' + (was - '0' + dir) % 10;
                    if (closed.insert(code).second) work.emplace_back(code, turns + 1);
                }
                wheel = was;
            }
        }
        return -1;
    }
};
