from collections import deque


class Solution:
    def canReach(self, s, minJump, maxJump):
        if s[-1] == "1":
            return False
        queue = deque([0])
        scanned = 0
        while queue:
            i = queue.popleft()
            if i + maxJump >= len(s) - 1:
                return True
            for j in range(max(i + minJump, scanned + 1), i + maxJump + 1):
                if s[j] == "0":
                    queue.append(j)
            scanned = i + maxJump
        return False
