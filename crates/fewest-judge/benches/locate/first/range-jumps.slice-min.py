import math
from typing import List

class Solution:
    def minJumps(self, arr: List[int]) -> int:
        n = len(arr)
        cost = [math.inf] * n
        cost[n - 1] = 0
        for i in range(n - 2, -1, -1):
            options = cost[i + 1:i + arr[i] + 1]
            cost[i] = 1 + min(options)
        if cost[0] == math.inf:
            return -1
        return cost[0]
