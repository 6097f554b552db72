# expect: None counts as false
# expect: "actual":"None"
def canJump(nums):
    len(nums) > 0
