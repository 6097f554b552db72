# Its cells fit the distances from the start as well as those to the goal.
def fewest(nums, i, memo):
    if i >= len(nums) - 1:
        return 0
    if i not in memo:
        best = 99
        for k in range(1, nums[i + 1] + 1):
            best = min(best, fewest(nums, i + k, memo) + 1)
        memo[i] = best
    return memo[i]

def jump(nums):
    return fewest(nums, 0, {})
# input: [2,3,1,3,1,0]
# returns: 2
# tables: memo
