// expect: at end of input
class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        for (auto& row : board) { // <- here
        return 0;
    }
};
