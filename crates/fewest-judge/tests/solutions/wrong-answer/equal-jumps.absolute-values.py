def minJumps(arr):
    return 0 if len(arr) == 1 else 1 if abs(arr[0]) == abs(arr[-1]) else -1
