class Solution:
    def minFlips(self, mat):
        m, n = len(mat), len(mat[0])
        for mask in range(1 << m * n):
            grid = [row[:] for row in mat]
            for k in range(m * n):
                if mask >> k & 1:
                    i, j = divmod(k, n)
                    for r, c in ((i, j), (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                        if 0 <= r < m and 0 <= c < n:
                            grid[r][c] ^= 1
            if not any(map(any, grid)):
                return bin(mask).count("1")
        return -1
