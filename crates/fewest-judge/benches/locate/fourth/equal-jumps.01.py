class Solution:
    def minJumps(self, arr: List[int]) -> int:
        if len(arr) == 1:
            return 0
        first = arr[0]
        last = arr[-1]
        if first is last:
            return 1
        return -1
