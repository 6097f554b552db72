// expect: moves
int snakesAndLadders(vector<vector<int>>& board) {
    return moves; // <- here
}
