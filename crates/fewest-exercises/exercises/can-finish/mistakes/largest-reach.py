class Solution:
    def canJump(self, nums):
        i = 0
        while i + nums[i] < len(nums) - 1:
            if nums[i] == 0:
                return False
            i = max(range(i + 1, i + nums[i] + 1), key=lambda j: (nums[j], j))
        return True
