class Solution:
    def canJump(self, nums):
        if 0 not in nums[:-1]:
            return True
        zero = nums.index(0)
        return any(i + nums[i] > zero for i in range(zero))
