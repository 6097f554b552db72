def jump(nums):
    came = [-1] * len(nums)
    came[0] = 0
    for i in range(len(nums)):
        for j in range(i + 1, min(len(nums), i + nums[i] + 1)):
            if came[j] < 0:
                came[j] = i
    return came[-1] + 1
# input: [2,2,2,1,0]
# returns: 3
# tables: came
