def minJumps(arr):
    INF = 9999
    dp, filled = [0] + [INF] * (len(arr) - 1), 1
    for i, reach in enumerate(arr):
        while dp[i] < INF and filled <= min(i + reach, len(arr) - 1):
            dp[filled] = dp[i] + 1
            filled += 1
    return dp[-1] if dp[-1] < INF else -1
