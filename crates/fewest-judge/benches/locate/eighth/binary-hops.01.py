from collections import deque


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        goal = len(s) - 1
        todo = deque([0])
        scanned = 0
        while todo:
            here = todo.popleft()
            if here == goal:
                return True
            right = min(here + maxJump, goal)
            for nxt in range(max(here + minJump, scanned + 1), right + 1):
                if s[nxt] == "0":
                    todo.append(nxt)
        return False
