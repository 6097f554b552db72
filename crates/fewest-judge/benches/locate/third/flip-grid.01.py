class Solution:
    def minFlips(self, mat: List[List[int]]) -> int:
        rows, cols = len(mat), len(mat[0])
        best = -1
        for choice in range(1 << (rows * cols)):
            grid = mat[:]
            flips = 0
            for k in range(rows * cols):
                if choice >> k & 1:
                    flips += 1
                    r, c = divmod(k, cols)
                    for y, x in ((r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                        if 0 <= y < rows and 0 <= x < cols:
                            grid[y][x] ^= 1
            if not any(any(row) for row in grid):
                if best == -1 or flips < best:
                    best = flips
        return best
