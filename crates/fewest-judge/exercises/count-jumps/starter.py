class Solution:
    def countRoutes(self, arr: list[int]) -> int:
        return 0
