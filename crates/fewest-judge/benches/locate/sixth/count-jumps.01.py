from collections import Counter, defaultdict

MODULUS = 10**9 + 7


class Solution:
    def countRoutes(self, arr: list[int]) -> int:
        size = len(arr)
        indices_of_value = defaultdict(list)
        for index, value in enumerate(arr):
            indices_of_value[value].append(index)

        settled = set()
        layer = {0: 1}
        while size - 1 not in layer:
            settled.update(layer)
            routes_by_value = Counter()
            following = Counter()
            for index, routes in layer.items():
                routes_by_value[arr[index]] += routes
                for neighbour in (index - 1, index + 1):
                    if 0 <= neighbour < size and neighbour not in settled:
                        following[neighbour] += routes
            for value, routes in routes_by_value.items():
                for twin in indices_of_value.pop(value, ()):
                    if twin not in settled:
                        following[twin] += routes
            layer = {index: routes % MODULUS for index, routes in following.items()}
        return layer[size - 1]
