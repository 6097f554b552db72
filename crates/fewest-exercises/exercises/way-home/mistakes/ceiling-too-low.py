class Solution:
    def minimumJumps(self, forbidden, a, b, x):
        banned = set(forbidden)
        seen = set()
        q = deque([(0, False, 0)])
        while q:
            pos, back, steps = q.popleft()
            if pos < 0 or pos > x + b or pos in banned or (pos, back) in seen:
                continue
            if pos == x:
                return steps
            seen.add((pos, back))
            q.append((pos + a, False, steps + 1))
            if not back:
                q.append((pos - b, True, steps + 1))
        return -1
