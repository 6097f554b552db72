// expect: `Cell` is declared on line 2
enum Cell { First }
// @lc code=start
const minJumps = (arr: number[]): number => Cell.First;
// @lc code=end
