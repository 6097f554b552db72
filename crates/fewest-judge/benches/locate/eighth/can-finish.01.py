class Solution:
    def canJump(self, nums: List[int]) -> bool:
        needed = 0  # distance to the nearest good index
        for i in range(len(nums) - 2, 0, -1):
            needed += 1
            if nums[i] >= needed:
                needed = 0
        return needed == 0
