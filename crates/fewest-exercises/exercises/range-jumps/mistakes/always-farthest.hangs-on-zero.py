class Solution:
    def jump(self, nums):
        i = jumps = 0
        while i < len(nums) - 1:
            i += nums[i]
            jumps += 1
        return jumps
