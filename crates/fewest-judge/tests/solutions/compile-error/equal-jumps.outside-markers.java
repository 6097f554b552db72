// expect: `Cell` is declared on line 2
class Cell { int at; }
// @lc code=start
class Solution {
    int minJumps(int[] arr) { return new Cell().at; }
}
// @lc code=end
