from collections import deque

class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        q = deque([0])
        scanned = 0
        while q:
            i = q.popleft()
            lo = max(i + minJump, scanned + 1)
            hi = min(i + maxJump, len(s) - 1)
            for j in range(lo, hi + 1):
                if s[j] == 0:
                    if j == len(s) - 1:
                        return True
                    q.append(j)
            scanned = max(scanned, hi)
        return False
