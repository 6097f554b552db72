from collections import defaultdict


class Solution:
    def countRoutes(self, arr: List[int]) -> int:
        MOD = 10**9 + 7
        n = len(arr)
        groups = defaultdict(list)
        for i, v in enumerate(arr):
            groups[v].append(i)
        done = set()
        layer = {0: 1}
        while n - 1 not in layer:
            done.update(layer)
            nxt = defaultdict(int)
            by_value = defaultdict(int)
            for i, ways in layer.items():
                by_value[arr[i]] += ways
                for j in (i - 1, i + 1):
                    if 0 <= j < n and j not in done:
                        nxt[j] += ways
            for v, ways in by_value.items():
                for j in groups.pop(v, []):
                    if j not in done:
                        nxt[j] += ways
            layer = {j: w % MOD for j, w in nxt.items()}
        return layer[n - 1]
