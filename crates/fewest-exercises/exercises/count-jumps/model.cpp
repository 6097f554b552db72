#include <unordered_map>
#include <utility>
#include <vector>
using namespace std;

class Solution {
    static constexpr int MODULUS = 1'000'000'007;

    static void add(int& sum, int routes) { sum = (sum + routes) % MODULUS; }

public:
    int countRoutes(vector<int>& arr) {
        int last = arr.size() - 1;
        unordered_map<int, vector<int>> groups;
        for (int index = 0; index <= last; index++) {
            groups[arr[index]].push_back(index);
        }

        // Each index of the current level, with its number of shortest routes.
        unordered_map<int, int> level = {{0, 1}};
        vector<bool> seen(arr.size());
        while (!level.count(last)) {
            for (auto [index, routes] : level) seen[index] = true;
            unordered_map<int, int> next, totals;
            for (auto [index, routes] : level) {
                add(totals[arr[index]], routes);
                for (int step : {index - 1, index + 1}) {
                    // An equal neighbour is counted with its group.
                    if (step >= 0 && step <= last && !seen[step] && arr[step] != arr[index]) {
                        add(next[step], routes);
                    }
                }
            }
            for (auto [value, total] : totals) {
                for (int member : groups[value]) {
                    if (!seen[member]) add(next[member], total);
                }
                groups.erase(value);
            }
            level = std::move(next);
        }
        return level[last];
    }
};
