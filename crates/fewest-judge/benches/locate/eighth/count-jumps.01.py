from collections import defaultdict

MOD = 10**9 + 7


class Solution:
    def countRoutes(self, arr: List[int]) -> int:
        n = len(arr)
        places = defaultdict(list)
        for i, v in enumerate(arr):
            places[v].append(i)
        done = {0}
        layer = {0: 1}
        while n - 1 not in layer:
            fresh = defaultdict(int)
            by_value = defaultdict(int)
            for i, ways in layer.items():
                by_value[arr[i]] += ways
                for j in (i - 1, i + 1):
                    if 0 <= j < n and j not in done:
                        fresh[j] += ways
            for v, ways in by_value.items():
                for j in places.pop(v, []):
                    if j not in done:
                        fresh[j] += ways
            done.update(fresh)
            layer = {j: ways % MOD for j, ways in fresh.items()}
        return layer[n - 1]
