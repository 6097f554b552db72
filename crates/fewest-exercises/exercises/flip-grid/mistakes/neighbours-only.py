class Solution:
    def minFlips(self, mat):
        m, n = len(mat), len(mat[0])
        cells = {(i, j) for i in range(m) for j in range(n)}
        start = frozenset((i, j) for i, j in cells if mat[i][j])
        seen = {start}
        q = deque([(start, 0)])
        while q:
            ones, steps = q.popleft()
            if not ones:
                return steps
            for i, j in cells:
                nxt = ones ^ ({(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)} & cells)
                if nxt not in seen:
                    seen.add(nxt)
                    q.append((nxt, steps + 1))
        return -1
