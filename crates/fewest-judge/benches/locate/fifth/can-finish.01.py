class Solution:
    def canJump(self, nums: List[int]) -> bool:
        goal = len(nums) - 1
        for i in range(len(nums) - 2, 0, -1):
            if i + nums[i] >= goal:
                goal = i
        return goal == 0
