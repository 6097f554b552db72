class Solution:
    def minimumJumps(self, forbidden, a, b, x):
        banned = set(forbidden)
        seen = set()
        q = deque([(0, False, 0)])
        while q:
            pos, back, steps = q.popleft()
            if pos == x:
                return steps
            if not 0 <= pos <= 6000 or pos in banned or (pos, back) in seen:
                continue
            seen.add((pos, back))
            q.append((pos + a, False, steps + 1))
            if pos > x and not back:
                q.append((pos - b, True, steps + 1))
        return -1
