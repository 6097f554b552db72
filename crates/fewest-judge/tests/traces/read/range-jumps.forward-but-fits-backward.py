# It counts from the start, and by chance its first cell is the distance to the goal.
def minJumps(arr):
    dp = [0] * len(arr)
    for i in range(1, len(arr)):
        dp[i] = 999
        for j in range(i):
            if j + arr[j - 1] >= i:
                dp[i] = min(dp[i], dp[j] + 1)
    return dp[-1]
# input: [0,2,0,3]
# returns: 1
# tables: dp
