from itertools import combinations


class Solution:
    def minFlips(self, mat: list[list[int]]) -> int:
        cells = [(r, c) for r, row in enumerate(mat) for c in range(len(row))]
        # Flips commute and undo themselves, so only the set of flipped cells matters.
        for count in range(len(cells) + 1):
            for chosen in combinations(cells, count):
                if all(
                    sum(abs(r - y) + abs(c - x) <= 1 for y, x in chosen) % 2
                    == mat[r][c]
                    for r, c in cells
                ):
                    return count
        return -1
