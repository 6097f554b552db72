class Solution:
    def canReach(self, arr: list[int], start: int) -> bool:
        tried = [False] * len(arr)
        todo = [start]
        while len(todo) > 0:
            spot = todo.pop()
            if spot >= len(arr):
                continue
            if tried[spot]:
                continue
            tried[spot] = True
            hop = arr[spot]
            if hop == 0:
                return True
            todo += [spot - hop, spot + hop]
        return False
