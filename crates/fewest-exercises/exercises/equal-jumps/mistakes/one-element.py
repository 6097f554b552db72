def minJumps(arr):
    return 1 if arr[0] == arr[-1] else -1
