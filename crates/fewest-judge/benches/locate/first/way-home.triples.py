from collections import deque
from typing import List

class Solution:
    def minimumJumps(self, forbidden: List[int], a: int, b: int, x: int) -> int:
        blocked = set(forbidden)
        limit = x + a + b
        queue = deque([(0, False, 0)])
        seen = {(0, False)}
        while queue:
            pos, came_back, jumps = queue.popleft()
            if pos == x:
                return jumps
            ahead = pos + a
            if ahead <= limit and ahead not in blocked and (ahead, False) not in seen:
                seen.add((ahead, False))
                queue.append((ahead, False, jumps + 1))
            behind = pos - b
            if not came_back and behind >= 0 and behind not in blocked and (behind, True) not in seen:
                seen.add((behind, True))
                queue.append((behind, True, jumps + 1))
        return -1
