from collections import Counter, defaultdict

MOD = 10 ** 9 + 7


class Solution:
    def countRoutes(self, arr: list[int]) -> int:
        n = len(arr)
        places = defaultdict(list)
        for i, v in enumerate(arr):
            places[v].append(i)

        layer = {0: 1}
        done = set()
        while n - 1 not in layer:
            done.update(layer)
            by_value = Counter()
            fresh = Counter()
            for i, routes in layer.items():
                by_value[arr[i]] += routes
                for j in (i - 1, i + 1):
                    if 0 <= j < n and j not in done:
                        fresh[j] += routes
            for v, routes in by_value.items():
                for j in places.pop(v, ()):
                    if j not in done:
                        fresh[j] += routes
            layer = {j: w % MOD for j, w in fresh.items()}
        return layer[n - 1]
