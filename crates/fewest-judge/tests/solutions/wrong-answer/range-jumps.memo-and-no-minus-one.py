# expect: Besides, some input is answered rightly in one call and not in another
# not: every failure
memo = {}


def minJumps(arr):
    def go(at):
        if at >= len(arr) - 1:
            return 0
        if at not in memo:
            memo[at] = min([10**6] + [1 + go(at + by) for by in range(1, arr[at] + 1)])
        return memo[at]

    return go(0)
