class Solution:
    def canReach(self, s, minJump, maxJump):
        ok = [True] + [False] * (len(s) - 1)
        count = 0
        for i in range(1, len(s)):
            if s[i] == "1":
                continue
            if i >= minJump and ok[i - minJump]:
                count += 1
            if i > maxJump and ok[i - maxJump - 1]:
                count -= 1
            ok[i] = count > 0
        return ok[-1]
