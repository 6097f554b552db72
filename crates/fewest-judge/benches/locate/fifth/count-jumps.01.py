from collections import defaultdict


class Solution:
    def countRoutes(self, arr: List[int]) -> int:
        MOD = 10**9 + 7
        n = len(arr)
        groups = defaultdict(list)
        for i, v in enumerate(arr):
            groups[v].append(i)
        level = {0: 1}
        done = {0}
        while n - 1 not in level:
            nxt = defaultdict(int)
            by_value = defaultdict(int)
            for i, ways in level.items():
                by_value[arr[i]] += ways
                for j in (i - 1, i + 1):
                    if 0 <= j < n and j not in done:
                        nxt[j] += ways
            for v, ways in by_value.items():
                for j in groups.pop(v, []):
                    if j not in done:
                        nxt[j] += ways
            level = {j: ways % MOD for j, ways in nxt.items()}
            done.update(level)
        return level[n - 1]
