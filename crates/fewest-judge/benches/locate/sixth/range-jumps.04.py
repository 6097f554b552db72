from math import inf


class Solution:
    def minJumps(self, arr: list[int]) -> int:
        remaining = [inf] * len(arr)
        remaining[-1] = 0

        for spot in range(len(arr) - 2, 0, -1):
            options = remaining[spot + 1 : spot + arr[spot] + 1]
            if options:
                remaining[spot] = 1 + min(options)

        answer = remaining[0]
        return -1 if answer == inf else answer
