#include <algorithm>
#include <array>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

class Solution {
public:
    int minimumJumps(vector<int>& forbidden, int a, int b, int x) {
        // A route that goes higher can be reordered to stay within this.
        int ceiling = max(*max_element(forbidden.begin(), forbidden.end()) + a, x) + b;

        // A state is a place, and whether the jump onto it went back.
        vector<array<bool, 2>> closed(ceiling + 1);
        for (int place : forbidden) closed[place] = {true, true};
        queue<tuple<int, bool, int>> waiting;
        auto visit = [&](int place, bool wentBack, int jumps) {
            if (place >= 0 && place <= ceiling && !closed[place][wentBack]) {
                closed[place][wentBack] = true;
                waiting.emplace(place, wentBack, jumps);
            }
        };
        visit(0, false, 0);
        while (!waiting.empty()) {
            auto [place, wentBack, jumps] = waiting.front();
            waiting.pop();
            if (place == x) return jumps;
            visit(place + a, false, jumps + 1);
            if (!wentBack) visit(place - b, true, jumps + 1);
        }
        return -1;
    }
};
