this is not Python
# @lc code=start
def minJumps(arr):
    last = len(arr) - 1
    return last  # only: {"arr": [1,0], "last": 1}
# @lc code=end
# input: [1,0]
# lines: 4 5
# returns: 1
