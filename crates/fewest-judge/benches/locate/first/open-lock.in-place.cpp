#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        set<string> closed(deadends.begin(), deadends.end());
        string start = "0000";
        if (closed.find(start) != closed.end()) return -1;
        queue<pair<string, int>> bfs;
        bfs.push(make_pair(start, 0));
        closed.insert(start);
        while (!bfs.empty()) {
            string code = bfs.front().first;
            int cost = bfs.front().second;
            bfs.pop();
            for (int w = 0; w < 4; w++) {
                char old = code[w];
                for (int add = 1; add <= 9; add += 8) {
                    code[w] = '0' + (old - '0' + add) % 10;
                    if (closed.count(code)) continue;
                    if (code == target) return cost + 1;
                    closed.insert(code);
                    bfs.push(make_pair(code, cost + 1));
                }
            }
        }
        return -1;
    }
};
