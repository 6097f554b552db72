class Solution:
    def minJumps(self, arr):
        jumps = edge = far = 0
        for i in range(len(arr) - 1):
            far = max(far, i + arr[i])
            if i == edge:
                jumps += 1
                edge = far  # <- here
        return jumps
