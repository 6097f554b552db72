package practice;

// expect: cannot find symbol
public class Solution {
    public int snakesAndLadders(int[][] board) {
        return moves; // <- here
    }
}
