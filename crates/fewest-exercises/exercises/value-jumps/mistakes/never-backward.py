def minJumps(arr):
    best, jumps = {}, -1
    for value in arr:
        jumps = min(jumps, best.get(value, inf)) + 1
        best[value] = min(best.get(value, inf), jumps)
    return jumps
