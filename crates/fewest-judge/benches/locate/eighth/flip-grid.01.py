from itertools import combinations


class Solution:
    def minFlips(self, mat: List[List[int]]) -> int:
        h, w = len(mat), len(mat[0])
        cells = [(y, x) for y in range(h) for x in range(w)]
        for k in range(len(cells) + 1):
            for chosen in combinations(cells, k):
                trial = mat[:]
                for y, x in chosen:
                    for yy, xx in cells:
                        if abs(y - yy) + abs(x - xx) <= 1:
                            trial[yy][xx] ^= 1
                if not any(map(any, trial)):
                    return k
        return -1
