#include <queue>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size();
        unordered_map<int, vector<int>> groups;
        for (int index = 0; index < n; index++) {
            groups[arr[index]].push_back(index);
        }

        vector<int> jumps(n, -1);
        jumps[0] = 0;
        queue<int> waiting;
        waiting.push(0);
        while (!waiting.empty()) {
            int index = waiting.front();
            waiting.pop();
            auto visit = [&](int target) {
                if (target >= 0 && target < n && jumps[target] == -1) {
                    jumps[target] = jumps[index] + 1;
                    waiting.push(target);
                }
            };
            visit(index - 1);
            visit(index + 1);
            vector<int>& group = groups[arr[index]];
            for (int target : group) visit(target);
            // Once used, a group has nothing more to offer, so it is dropped.
            group.clear();
        }
        return jumps[n - 1];
    }
};
