class Solution:
    def minimumJumps(self, forbidden, a, b, x):
        banned = set(forbidden)
        dist = {0: 0}
        q = deque([0])
        while q:
            pos = q.popleft()
            if pos == x:
                return dist[pos]
            for nxt in (pos + a, pos - b):
                if 0 <= nxt <= 6000 and nxt not in banned and nxt not in dist:
                    dist[nxt] = dist[pos] + 1
                    q.append(nxt)
        return -1
