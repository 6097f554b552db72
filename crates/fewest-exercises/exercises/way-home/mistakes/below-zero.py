class Solution:
    def minimumJumps(self, forbidden, a, b, x):
        banned = set(forbidden)
        seen = {(0, False)}
        q = deque([(0, False, 0)])
        while q:
            pos, back, steps = q.popleft()
            if pos == x:
                return steps
            for nxt, nxt_back in ((pos + a, False), (pos - b, True)):
                if back and nxt_back or abs(nxt) > 6000:
                    continue
                if nxt not in banned and (nxt, nxt_back) not in seen:
                    seen.add((nxt, nxt_back))
                    q.append((nxt, nxt_back, steps + 1))
        return -1
