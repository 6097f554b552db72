class Solution:
    def minJumps(self, arr):
        return 0 if len(arr) == 1 else 1 if arr[0] == arr[-1] else -1
