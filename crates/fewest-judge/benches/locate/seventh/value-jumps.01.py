from collections import defaultdict


class Solution:
    def minJumps(self, arr: list[int]) -> int:
        twins = defaultdict(set)
        for where, value in enumerate(arr):
            twins[value].add(where)

        unvisited = set(range(1, len(arr)))
        current = [0]
        moves = 0
        while len(arr) - 1 in unvisited:
            touched = set()
            for where in current:
                touched.add(where + 1)
                if arr[where] in twins:
                    touched |= twins.pop(arr[where])
            current = [w for w in touched if w in unvisited]
            unvisited.difference_update(current)
            moves += 1
        return moves
