// expect: `Cell` is declared on line 2
struct Cell { int at; };
// @lc code=start
int minJumps(vector<int>& arr) { return Cell{0}.at; }
// @lc code=end
