class Solution:
    def canJump(self, nums: list[int]) -> bool:
        fuel = 0
        for station in nums:
            fuel = max(fuel, station)
            if fuel < 0:
                return False
            fuel -= 1
        return True
