def canJump(nums):
    goal = len(nums) - 1
    for i in range(len(nums) - 2, -1, -1):
        if i + nums[i] > goal:  # <- here
            goal = i
    return goal == 0 and len(nums) > 1  # <- here
