@cache
def divisors(value):
    small = [d for d in range(1, isqrt(value) + 1) if value % d == 0]
    return {*small, *(value // d for d in small)}


def minJumps(arr):
    arr = [abs(v) for v in arr]
    present, multiples = set(arr), defaultdict(list)
    for i, v in enumerate(arr):
        for d in divisors(v) & present:
            multiples[d].append(i)
    zeros = [i for i, v in enumerate(arr) if v == 0]
    level, seen = {0}, {-1, 0}
    for steps in count():
        if len(arr) - 1 in level:
            return steps
        reached = set(zeros)
        zeros = []
        for i in level:
            reached.update(multiples.pop(arr[i], ()), (i - 1, i + 1))
        level = {i for i in reached if i not in seen}
        seen |= level
