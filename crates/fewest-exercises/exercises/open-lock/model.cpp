#include <queue>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        // A dead end and a code already seen are alike: neither is to be entered.
        unordered_set<string> closed(deadends.begin(), deadends.end());
        if (!closed.insert("0000").second) return -1;
        queue<pair<string, int>> waiting;
        waiting.emplace("0000", 0);
        while (!waiting.empty()) {
            auto [code, turns] = waiting.front();
            waiting.pop();
            if (code == target) return turns;
            for (int wheel = 0; wheel < 4; wheel++) {
                // Nine up is one down, and keeps the remainder from going negative.
                for (int step : {1, 9}) {
                    string turned = code;
                    turned[wheel] = '0' + (code[wheel] - '0' + step) % 10;
                    if (closed.insert(turned).second) waiting.emplace(turned, turns + 1);
                }
            }
        }
        return -1;
    }
};
