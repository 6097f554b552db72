# The goal's cell says that the table counts from 1, and others that it counts from 0.
def fewest(nums, i, memo):
    if i >= len(nums):
        return 0
    if i not in memo:
        memo[i] = 1 + min((fewest(nums, i + k, memo) for k in range(1, nums[i] + 1)), default=99)
    return memo[i]

def jump(nums):
    return fewest(nums, 0, {}) + 1
# input: [3,0,1,2,2,2]
# returns: 4
# tables: memo
