class Solution:
    def minJumps(self, arr: list[int]) -> int:
        lo = hi = 0
        used = 0
        while hi < len(arr) - 1:
            new_hi = hi
            for k in range(lo, hi + 1):
                new_hi = max(new_hi, k + arr[k])
                if new_hi == hi:
                    return -1
            lo, hi = hi + 1, new_hi
            used += 1
        return used
