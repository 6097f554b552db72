class Solution:
    def minFlips(self, mat):
        m, n = len(mat), len(mat[0])
        flips = 0
        for i in range(1, m):
            for j in range(n):
                if mat[i - 1][j]:
                    flips += 1
                    for r, c in ((i, j), (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                        if 0 <= r < m and 0 <= c < n:
                            mat[r][c] ^= 1
        return -1 if any(mat[-1]) else flips
