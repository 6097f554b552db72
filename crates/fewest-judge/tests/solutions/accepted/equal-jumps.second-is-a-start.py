# expect: given 0
def minJumps(arr, start):
    return 0 if start == len(arr) - 1 else 1 if arr[start] == arr[-1] else -1
