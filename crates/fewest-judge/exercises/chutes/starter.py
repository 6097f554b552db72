class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        return 0
