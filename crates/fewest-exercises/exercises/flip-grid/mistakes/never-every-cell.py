class Solution:
    def minFlips(self, mat):
        m, n = len(mat), len(mat[0])
        cells = [(i, j) for i in range(m) for j in range(n)]
        if m * n == 1:
            return mat[0][0]
        for k in range(m * n):
            for picked in combinations(cells, k):
                grid = [row[:] for row in mat]
                for i, j in picked:
                    for r, c in ((i, j), (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                        if 0 <= r < m and 0 <= c < n:
                            grid[r][c] ^= 1
                if not any(map(any, grid)):
                    return k
        return -1
