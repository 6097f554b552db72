class Solution:
    def minJumps(self, arr):
        left = right = 0
        jumps = 0
        while right < len(arr) - 1:
            farthest = 0
            for i in range(left, right + 1):
                farthest = max(farthest, i + arr[i])
            if farthest <= right:
                return -1
            left = right + 1
            right = farthest - 1
            jumps += 1
        return jumps
