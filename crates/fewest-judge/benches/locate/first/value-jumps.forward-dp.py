from typing import List

class Solution:
    def minJumps(self, arr: List[int]) -> int:
        # best[v] = cheapest way to stand on value v so far
        best = {arr[0]: 0}
        dp = [0] * len(arr)
        for i in range(1, len(arr)):
            dp[i] = dp[i - 1] + 1
            if arr[i] in best:
                dp[i] = min(dp[i], best[arr[i]] + 1)
                best[arr[i]] = min(best[arr[i]], dp[i])
            else:
                best[arr[i]] = dp[i]
        return dp[-1]
