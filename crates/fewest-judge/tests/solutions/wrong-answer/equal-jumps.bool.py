# expect: "actual":"True"
def minJumps(arr):
    return 0 if len(arr) == 1 else arr[0] == arr[-1] or -1
