class Solution:
    def minJumps(self, arr: List[int]) -> int:
        res = 0
        l = r = 0
        while r < len(arr) - 1:
            farthest = 0
            for i in range(l, r + 1):
                farthest = max(farthest, i + arr[i])
                res += 1
            if farthest <= r:
                return -1
            l = r + 1
            r = farthest
        return res
