# fewest v1: range-jumps
class Solution:
    def minJumps(self, arr: list[int]) -> int:
        index = jumps = 0
        while index < len(arr) - 1:
            if arr[index] == 0:
                return -1
            index += arr[index]
            jumps += 1
        return jumps
