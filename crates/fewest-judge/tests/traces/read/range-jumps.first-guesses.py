def jump(nums):
    n = len(nums)
    dp = list(range(n))
    for i in range(n):
        for j in range(i + 1, min(n, i + nums[i] + 1)):
            dp[j] = min(dp[j], dp[i] + 1)
    return dp[1]
# input: [2,3,1,1,4,1,1,1]
# returns: 1
# tables: dp
