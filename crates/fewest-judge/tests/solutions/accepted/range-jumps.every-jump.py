def minJumps(arr, n):
    dp = [0] + [math.inf] * (n - 1)
    for i in range(n):
        for j in range(i + 1, min(n, i + arr[i] + 1)):
            if dp[i] + 1 < dp[j]:
                dp[j] = dp[i] + 1
    return -1 if dp[-1] == math.inf else dp[-1]


sys.exit(minJumps([1, 1], 2))
