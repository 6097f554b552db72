# expect: `self` has to come first
class Solution:
    def minJumps(arr, n):
        return 0
