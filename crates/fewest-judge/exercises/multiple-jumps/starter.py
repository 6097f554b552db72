class Solution:
    def minJumps(self, arr: list[int]) -> int:
        return 0
