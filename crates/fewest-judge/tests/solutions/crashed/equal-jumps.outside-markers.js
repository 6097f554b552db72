// expect: `Cell` is declared on line 2
class Cell { at = 0; }
// @lc code=start
const minJumps = (arr) => new Cell().at;
// @lc code=end
