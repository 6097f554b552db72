from itertools import accumulate


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        ends = [i + r for i, r in enumerate(nums)]
        horizon = list(accumulate(ends, max))
        for i, h in enumerate(horizon):
            if h <= i:
                return False
        return True
