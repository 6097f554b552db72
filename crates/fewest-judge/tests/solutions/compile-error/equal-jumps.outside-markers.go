// expect: `Cell` is declared on line 2
type Cell struct{ at int }
// @lc code=start
func minJumps(arr []int) int { return Cell{0}.at }
// @lc code=end
