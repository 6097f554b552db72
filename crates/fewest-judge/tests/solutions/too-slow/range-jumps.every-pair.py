def jump(nums):
    position, steps = len(nums) - 1, 0
    while position > 0:
        position = next(i for i in range(position) if i + nums[i] >= position)
        steps += 1
    return steps
