from collections import deque


class Solution:
    def minFlips(self, mat: list[list[int]]) -> int:
        rows, columns = len(mat), len(mat[0])

        # A grid is an integer with a bit for each cell, and so is what a flip toggles.
        def bit(row: int, column: int) -> int:
            inside = 0 <= row < rows and 0 <= column < columns
            return 1 << (row * columns + column) if inside else 0

        start = 0
        toggles = []
        for r in range(rows):
            for c in range(columns):
                if mat[r][c] == 1:
                    start |= bit(r, c)
                neighbours = (
                    bit(r - 1, c) | bit(r + 1, c) | bit(r, c - 1) | bit(r, c + 1)
                )
                toggles.append(bit(r, c) | neighbours)

        flips = [-1] * (1 << (rows * columns))
        flips[start] = 0
        queue = deque([start])
        while queue:
            grid = queue.popleft()
            for toggle in toggles:
                flipped = grid ^ toggle
                if flips[flipped] == -1:
                    flips[flipped] = flips[grid] + 1
                    queue.append(flipped)
        return flips[0]
