class Solution:
    def minFlips(self, mat: List[List[int]]) -> int:
        m, n = len(mat), len(mat[0])
        best = -1
        for mask in range(1 << (m * n)):
            grid = mat[:]
            flips = 0
            for k in range(m * n):
                if mask >> k & 1:
                    flips += 1
                    r, c = divmod(k, n)
                    for x, y in ((r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                        if 0 <= x < m and 0 <= y < n:
                            grid[x][y] ^= 1
            if not any(any(row) for row in grid):
                if best == -1 or flips < best:
                    best = flips
        return best
