class Solution:
    def minJumps(self, arr):
        n = len(arr)
        jumps = end = far = 0
        for i in range(n - 1):
            far = max(far, i + arr[i])
            if i == end:
                if far <= i:
                    return -1
                jumps += 1
                end = far
        return jumps + 1
