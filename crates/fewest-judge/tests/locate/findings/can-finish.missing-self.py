# expect: `self`
class Solution:
    def canJump(self, nums):
        return self.reach(nums) >= len(nums) - 1

    def reach(nums):  # <- here
        far = 0
        for at, hop in enumerate(nums):
            if at <= far:
                far = max(far, at + hop)
        return far
