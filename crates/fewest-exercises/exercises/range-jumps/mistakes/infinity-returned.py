def minJumps(arr, n):
    INF = float('inf')
    dp = [0] + [INF] * (n - 1)
    for i in range(n):
        for j in range(i + 1, min(n, i + arr[i] + 1)):
            if dp[i] + 1 < dp[j]:
                dp[j] = dp[i] + 1
    return dp[-1]
