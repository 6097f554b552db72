class Solution:
    def minJumps(self, arr):
        n = len(arr)
        jumps = end = far = 0
        for i in range(n - 1):
            if arr[i] == 0:
                return -1
            far = max(far, i + arr[i])
            if i == end:
                jumps += 1
                end = far
        return jumps
