#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    int minFlips(vector<vector<int>>& mat) {
        int rows = mat.size();
        int columns = mat[0].size();

        // A grid is an integer with one bit for each cell, and so is what a flip toggles.
        auto bit = [&](int r, int c) {
            bool inside = r >= 0 && r < rows && c >= 0 && c < columns;
            return inside ? 1 << (r * columns + c) : 0;
        };
        int start = 0;
        vector<int> toggles;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (mat[r][c] == 1) start |= bit(r, c);
                int neighbours = bit(r - 1, c) | bit(r + 1, c) | bit(r, c - 1) | bit(r, c + 1);
                toggles.push_back(bit(r, c) | neighbours);
            }
        }

        vector<int> flips(1 << (rows * columns), -1);
        flips[start] = 0;
        queue<int> waiting;
        waiting.push(start);
        while (!waiting.empty()) {
            int grid = waiting.front();
            waiting.pop();
            for (int toggle : toggles) {
                int flipped = grid ^ toggle;
                if (flips[flipped] == -1) {
                    flips[flipped] = flips[grid] + 1;
                    waiting.push(flipped);
                }
            }
        }
        return flips[0];
    }
};
