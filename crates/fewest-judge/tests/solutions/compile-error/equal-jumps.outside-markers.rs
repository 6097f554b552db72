// expect: `Cell` is declared on line 2
struct Cell(i32);
// @lc code=start
fn min_jumps(_: Vec<i32>) -> i32 { Cell(0).0 }
// @lc code=end
