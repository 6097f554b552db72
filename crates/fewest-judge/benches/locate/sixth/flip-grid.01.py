from itertools import combinations


class Solution:
    def minFlips(self, mat: list[list[int]]) -> int:
        rows, cols = len(mat), len(mat[0])

        def bit(r, c):
            if 0 <= r < rows and 0 <= c < cols:
                return 1 << (r * rows + c)
            return 0

        picture = 0
        crosses = []
        for r in range(rows):
            for c in range(cols):
                if mat[r][c]:
                    picture |= bit(r, c)
                crosses.append(bit(r, c) | bit(r - 1, c) | bit(r + 1, c)
                               | bit(r, c - 1) | bit(r, c + 1))

        for how_many in range(len(crosses) + 1):
            for chosen in combinations(crosses, how_many):
                rest = picture
                for cross in chosen:
                    rest ^= cross
                if not rest:
                    return how_many
        return -1
