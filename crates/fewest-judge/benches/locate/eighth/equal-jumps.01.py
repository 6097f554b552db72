class Solution:
    def minJumps(self, arr: List[int]) -> int:
        first, final = arr[0], arr[-1]
        if first == final:
            return 1
        if len(arr) == 1:
            return 0
        # a jump never changes the value under us
        return -1
