def minJumps(arr):
    @functools.lru_cache(None)
    def fewest(low, high):
        if high >= len(arr) - 1:
            return 0
        farthest = max(index + arr[index] for index in range(low, high + 1))
        return min((1 + fewest(high + 1, far) for far in [farthest] if far > high), default=inf)

    return -1 if fewest(0, 0) == inf else fewest(0, 0)
