from collections import deque


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        q, scanned = deque([0]), 0
        while q:
            i = q.popleft()
            begin = max(i + minJump, scanned + 1)
            for j in range(begin, min(i + maxJump + 1, len(s))):
                if s[j] == 0:
                    if j == len(s) - 1:
                        return True
                    q.append(j)
            scanned = i + maxJump
        return False
