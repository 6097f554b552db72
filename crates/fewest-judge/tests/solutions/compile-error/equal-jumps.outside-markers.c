// expect: `Cell` is declared on line 2
typedef struct { int at; } Cell;
// @lc code=start
int minJumps(int* arr, int arrSize) { Cell first = {0}; return first.at; }
// @lc code=end
