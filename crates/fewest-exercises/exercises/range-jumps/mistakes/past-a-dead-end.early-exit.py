def minJumps(arr):
    if len(arr) == 1:
        return 0
    jumps = end = farthest = 0
    for i in range(len(arr) - 1):
        farthest = max(farthest, i + arr[i])
        if farthest >= len(arr) - 1:
            return jumps + 1
        if i == end:
            jumps, end = jumps + 1, farthest
    return -1
