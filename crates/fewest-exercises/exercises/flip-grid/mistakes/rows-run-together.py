class Solution:
    def minFlips(self, mat):
        n = len(mat[0])
        bits = [v for row in mat for v in row]
        start = sum(v << i for i, v in enumerate(bits))
        dist = {start: 0}
        q = deque([start])
        while q:
            state = q.popleft()
            if state == 0:
                return dist[state]
            for i in range(len(bits)):
                nxt = state
                for j in {i, i - 1, i + 1, i - n, i + n}:
                    if 0 <= j < len(bits):
                        nxt ^= 1 << j
                if nxt not in dist:
                    dist[nxt] = dist[state] + 1
                    q.append(nxt)
        return -1
