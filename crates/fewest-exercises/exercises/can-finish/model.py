class Solution:
    def canJump(self, nums: list[int]) -> bool:
        farthest = 0  # Every index up to this one can be reached.
        for index, reach in enumerate(nums):
            if index > farthest:
                return False
            farthest = max(farthest, index + reach)
        return True
