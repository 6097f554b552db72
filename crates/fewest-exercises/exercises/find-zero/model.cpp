#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    bool canReach(vector<int>& arr, int start) {
        int length = arr.size();
        vector<bool> seen(length);
        seen[start] = true;
        queue<int> waiting;
        waiting.push(start);
        while (!waiting.empty()) {
            int index = waiting.front();
            waiting.pop();
            if (arr[index] == 0) return true;
            for (int target : {index - arr[index], index + arr[index]}) {
                if (target >= 0 && target < length && !seen[target]) {
                    seen[target] = true;  // Marked now, so that it is queued only once.
                    waiting.push(target);
                }
            }
        }
        return false;
    }
};
