# expect: no-modulus
from collections import defaultdict

MODULUS = 1_000_000_007


class Solution:
    def countRoutes(self, arr: list[int]) -> int:
        last = len(arr) - 1
        groups: dict[int, list[int]] = defaultdict(list)
        for index, value in enumerate(arr):
            groups[value].append(index)

        # Each index of the current level, with its number of shortest routes.
        level = {0: 1}
        seen = {0}
        while last not in level:
            arriving: dict[int, int] = defaultdict(int)
            totals: dict[int, int] = defaultdict(int)
            for index, routes in level.items():
                totals[arr[index]] += routes
                for step in (index - 1, index + 1):
                    # An equal neighbour is counted with its group.
                    if 0 <= step <= last and arr[step] != arr[index]:
                        arriving[step] += routes
            for value, total in totals.items():
                for member in groups.pop(value, []):
                    arriving[member] += total
            level = {i: r for i, r in arriving.items() if i not in seen}
            for index in level:
                if level[index] > MODULUS:
                    level[index] %= MODULUS
            seen.update(level)
        return level[last]
