from my_plugin import *

# @lc code=start
def minJumps(arr):
    return arr[len(arr)]  # <- here
# @lc code=end

Runtime: 40 ms
