def jump(nums):
    nums = nums[::-1]
    n = len(nums)
    dp = [0] * n
    for i in range(1, n):
        dp[i] = 1 + min(dp[max(0, i - nums[i]):i], default=99)
    return dp[-1] + 1
# input: [2,3,1,1,4,1,1,1]
# returns: 4
# tables: nums dp
