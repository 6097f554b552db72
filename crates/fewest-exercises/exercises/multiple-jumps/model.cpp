#include <algorithm>
#include <cstdlib>
#include <queue>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size();
        int largest = 0;
        unordered_map<int, vector<int>> groups;
        for (int index = 0; index < n; index++) {
            groups[abs(arr[index])].push_back(index);
            largest = max(largest, abs(arr[index]));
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
            auto enter = [&](int value) {
                if (auto group = groups.extract(value)) {
                    for (int target : group.mapped()) visit(target);
                }
            };
            visit(index - 1);
            visit(index + 1);
            enter(0);
            // If this group has been dropped, so have those of all its multiples.
            int value = abs(arr[index]);
            if (groups.count(value)) {
                for (int multiple = value; multiple <= largest; multiple += value) enter(multiple);
            }
        }
        return jumps[n - 1];
    }
};
