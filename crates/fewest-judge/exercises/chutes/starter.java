class Solution {
    public int snakesAndLadders(int[][] board) {
        return 0;
    }
}
