class Solution:
    def minFlips(self, mat: list[list[int]]) -> int:
        self.g = mat
        self.h, self.w = len(mat), len(mat[0])
        answer = self.decide(0)
        return answer if answer < 100 else -1

    def press(self, y, x):
        for yy, xx in ((y, x), (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if 0 <= yy < self.h and 0 <= xx < self.w:
                self.g[yy][xx] ^= 1

    def decide(self, k):
        if k == self.h * self.w:
            return 100 if any(map(any, self.g)) else 0
        y, x = divmod(k, self.w)
        self.press(y, x)
        taken = 1 + self.decide(k + 1)
        skipped = self.decide(k + 1)
        return min(taken, skipped)
