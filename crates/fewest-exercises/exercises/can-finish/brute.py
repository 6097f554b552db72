from functools import cache


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        @cache
        def finishes(here: int) -> bool:
            onward = range(here + 1, len(nums))
            return not onward or any(
                there - here <= nums[here] and finishes(there) for there in onward
            )

        return finishes(0)
