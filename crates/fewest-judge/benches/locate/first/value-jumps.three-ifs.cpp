#include <map>
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size();
        map<int, vector<int>> positions;
        for (int i = 0; i < n; ++i) {
            positions[arr[i]].push_back(i);
        }
        vector<char> visited(n + 1, 0);
        queue<int> pending;
        pending.push(0);
        visited[0] = 1;
        int answer = 0;
        while (!pending.empty()) {
            int count = pending.size();
            while (count--) {
                int idx = pending.front();
                pending.pop();
                if (idx == n - 1) {
                    return answer;
                }
                if (idx + 1 < n && !visited[idx + 1]) {
                    visited[idx + 1] = 1;
                    pending.push(idx + 1);
                }
                if (idx - 1 >= 0 && !visited[idx - 1]) {
                    visited[idx - 1] = 1;
                    pending.push(idx + 1);
                }
                for (int other : positions[arr[idx]]) {
                    if (!visited[other]) {
                        visited[other] = 1;
                        pending.push(other);
                    }
                }
                positions[arr[idx]].clear();
            }
            ++answer;
        }
        return -1;
    }
};
