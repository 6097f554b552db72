from collections import defaultdict


class Solution:
    def countRoutes(self, arr: List[int]) -> int:
        MOD = 10**9 + 7
        n = len(arr)
        groups = defaultdict(list)
        for i, v in enumerate(arr):
            groups[v].append(i)

        seen = {0}
        layer = {0: 1}
        while n - 1 not in layer:
            nxt = defaultdict(int)
            totals = defaultdict(int)
            for i, ways in layer.items():
                totals[arr[i]] += ways
                for j in (i - 1, i + 1):
                    if 0 <= j < n and j not in seen:
                        nxt[j] += ways
            for v, ways in totals.items():
                for j in groups.pop(v, []):
                    if j not in seen:
                        nxt[j] += ways
            seen.update(nxt)
            layer = {j: w % MOD for j, w in nxt.items()}
        return layer[n - 1]
