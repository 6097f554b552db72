# Its cell to spare is the first, so `dp[2]` is not about index 2.
def minJumps(arr):
    n = len(arr)
    dp = [999] * (n + 1)
    dp[1] = 1
    for i in range(1, n + 1):
        for j in range(i + 1, min(n, i + arr[i - 1]) + 1):
            dp[j] = min(dp[j], dp[i] + 1)
    return dp[n]
# input: [2,3,3,2,1,1]
# returns: 3
# tables: dp
