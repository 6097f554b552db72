def minJumps(arr):
    return 0 if len(arr) == 1 else 1 if arr[0] is arr[-1] else -1
