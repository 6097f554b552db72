class Solution:
    def canJump(self, nums: List[int]) -> bool:
        def can_clear(hole):
            j = hole - 1
            while j >= 0:
                if nums[j] > hole - j:
                    return True
                j -= 1
            return False

        for position, reach in enumerate(nums):
            if reach == 0:
                if not can_clear(position):
                    return False
        return True
