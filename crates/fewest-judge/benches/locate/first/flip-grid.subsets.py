class Solution:
    def minFlips(self, mat):
        rows, cols = len(mat), len(mat[0])
        answer = -1
        for choice in range(1 << (rows * cols)):
            grid = mat.copy()
            used = 0
            for r in range(rows):
                for c in range(cols):
                    if choice >> (r * cols + c) & 1:
                        used += 1
                        for y, x in ((r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                            if 0 <= y < rows and 0 <= x < cols:
                                grid[y][x] ^= 1
            if not any(any(row) for row in grid):
                if answer == -1 or used < answer:
                    answer = used
        return answer
