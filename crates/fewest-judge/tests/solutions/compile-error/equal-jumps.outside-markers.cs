// expect: `Cell` is declared on line 2
record Cell(int At);
// @lc code=start
class Solution {
    int MinJumps(int[] arr) => new Cell(0).At;
}
// @lc code=end
