class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        return 0;
    }
};
