def minJumps(arr):
    i = jumps = 0
    while i < len(arr) - 1:
        if arr[i] == 0:
            return -1
        jumps += 1
        if i + arr[i] >= len(arr) - 1:
            break
        i = max(range(i + 1, i + arr[i] + 1), key=lambda j: arr[j])
    return jumps
