from collections import deque


class Solution:
    def minimumJumps(self, forbidden: List[int], a: int, b: int, x: int) -> int:
        banned = set(forbidden)
        limit = x + a + b
        seen = {(0, False)}
        q = deque([(0, False, 0)])
        while q:
            pos, went_back, jumps = q.popleft()
            if pos == x:
                return jumps
            options = [(pos + a, False)]
            if not went_back:
                options.append((pos - b, True))
            for place, back in options:
                if 0 <= place <= limit and place not in banned and (place, back) not in seen:
                    seen.add((place, back))
                    q.append((place, back, jumps + 1))
        return -1
