def minJumps(arr):
    if len(arr) > 1 and arr[0] == 0:
        return -1
    jumps = end = farthest = 0
    for i in range(len(arr) - 1):
        farthest = max(farthest, i + arr[i])
        if i >= end:
            jumps, end = jumps + 1, farthest
    return jumps if end >= len(arr) - 1 else -1
