# expect: `at` stays at
def canJump(nums):
    at = 0
    while at < len(nums) - 1:  # <- here
        at += nums[at]
    return True
