def minJumps(arr):
    i = jumps = 0
    while i < len(arr) - 1:
        if arr[i] == 0:
            return -1
        i += arr[i]
        jumps += 1
    return jumps
