# expect: has to be an integer
def minJumps(arr):
    return 0 if len(arr) == 1 else 1.0 if arr[0] == arr[-1] else -1
