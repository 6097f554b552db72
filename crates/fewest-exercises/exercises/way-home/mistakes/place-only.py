class Solution:
    def minimumJumps(self, forbidden, a, b, x):
        visited = set(forbidden) | {0}
        q = deque([(0, True, 0)])
        while q:
            pos, can_back, steps = q.popleft()
            if pos == x:
                return steps
            if pos + a <= 6000 and pos + a not in visited:
                visited.add(pos + a)
                q.append((pos + a, True, steps + 1))
            if can_back and pos - b >= 0 and pos - b not in visited:
                visited.add(pos - b)
                q.append((pos - b, False, steps + 1))
        return -1
