class Solution:
    def minJumps(self, arr: list[int]) -> int:
        if len(arr) == 1:
            return 0
        # No jump changes the value underfoot, so one jump is as good as many.
        return 1 if arr[0] == arr[-1] else -1
