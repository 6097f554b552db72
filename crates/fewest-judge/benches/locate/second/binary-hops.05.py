class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        ok = [False] * len(s)
        ok[0] = True
        live = 0
        for i in range(1, len(s)):
            if i >= minJump and ok[i - minJump]:
                live += 1
            if i >= maxJump and ok[i - maxJump]:
                live -= 1
            ok[i] = live > 0
        return ok[-1]
