class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        n = len(s)
        dp = [False] * n
        dp[0] = True
        window = 0
        for i in range(1, n):
            if i >= minJump and dp[i - minJump]:
                window += 1
            if i > maxJump and dp[i - maxJump]:
                window -= 1
            dp[i] = window > 0 and s[i] == "0"
        return dp[-1]
