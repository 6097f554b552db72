import sys


def min_jumps(arr):
    same = {}
    for i, v in enumerate(arr):
        same.setdefault(v, []).append(i)
    queue, seen = [(0, 0)], {0}
    while True:
        i, steps = queue.pop(0)
        if i == len(arr) - 1:
            return steps
        for j in same.pop(arr[i], []) + [max(i - 1, 0), i + 1]:
            if j not in seen:
                seen.add(j)
                queue.append((j, steps + 1))


n = int(sys.stdin.readline())
