#include <algorithm>
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        int goal = n * n;

        // Unfold the grid, so that track[tile] is that tile's cell.
        vector<int> track(goal + 1);
        for (int tile = 1; tile <= goal; tile++) {
            int height = (tile - 1) / n;
            int along = (tile - 1) % n;
            track[tile] = board[n - 1 - height][height % 2 == 0 ? along : n - 1 - along];
        }

        vector<int> turns(goal + 1, -1);
        turns[1] = 0;
        queue<int> waiting;
        waiting.push(1);
        while (!waiting.empty()) {
            int tile = waiting.front();
            waiting.pop();
            for (int landing = tile + 1; landing <= min(tile + 6, goal); landing++) {
                int end = track[landing] == -1 ? landing : track[landing];
                if (turns[end] == -1) {
                    turns[end] = turns[tile] + 1;
                    waiting.push(end);
                }
            }
        }
        return turns[goal];
    }
};
