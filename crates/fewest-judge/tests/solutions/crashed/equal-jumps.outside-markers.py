# expect: `Cell` is declared on line 2
class Cell: at = 0
# @lc code=start
def minJumps(arr):
    return Cell.at
# @lc code=end
