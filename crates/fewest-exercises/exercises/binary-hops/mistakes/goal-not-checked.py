from collections import deque


class Solution:
    def canReach(self, s, minJump, maxJump):
        queue = deque([0])
        scanned = 0
        while queue:
            i = queue.popleft()
            for j in range(max(i + minJump, scanned + 1), min(i + maxJump + 1, len(s))):
                if j == len(s) - 1:
                    return True
                if s[j] == "0":
                    queue.append(j)
            scanned = i + maxJump
        return False
