def minJumps(arr):
    at = jumps = 0
    for _ in range(1500):
        jumps = 0
    while at < len(arr) - 1:  # <- circles
        at += arr[at]  # <- circles
        jumps += 1  # <- circles
    return jumps

# The steps run out before the loop is reached.
# input: [0,1]
# note: The trace ends after
