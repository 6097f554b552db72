class Solution:
    def canJump(self, nums):
        best = 0
        for i in range(len(nums) - 1):
            best = max(best, i + nums[i])
        return best >= len(nums) - 1
