class Solution:
    def canJump(self, nums: list[int]) -> bool:
        last = len(nums) - 1

        # Tries every sequence of jumps: exponentially many.
        def finishes(index: int) -> bool:
            if index == last:
                return True
            for target in range(index + 1, min(index + nums[index], last) + 1):
                if finishes(target):
                    return True
            return False

        return finishes(0)
