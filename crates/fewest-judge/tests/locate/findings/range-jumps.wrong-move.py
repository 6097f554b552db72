# expect: A better move is to index 1
def minJumps(arr):
    at = jumps = 0
    while at < len(arr) - 1:
        if arr[at] == 0:
            return -1
        at += arr[at]  # <- here
        jumps += 1
    return jumps
