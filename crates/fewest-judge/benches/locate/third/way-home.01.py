from collections import deque


class Solution:
    def minimumJumps(self, forbidden: List[int], a: int, b: int, x: int) -> int:
        banned = set(forbidden)
        ceiling = 6000
        queue = deque([(0, False, 0)])
        seen = {(0, False)}
        while queue:
            pos, came_back, jumps = queue.popleft()
            if pos == x:
                return jumps
            ahead = pos + a
            if ahead <= ceiling and ahead not in banned and (ahead, False) not in seen:
                seen.add((ahead, False))
                queue.append((ahead, False, jumps + 1))
            if came_back:
                continue
            behind = pos - b
            if behind >= 0 and (behind, True) not in seen:
                seen.add((behind, True))
                queue.append((behind, True, jumps + 1))
        return -1
