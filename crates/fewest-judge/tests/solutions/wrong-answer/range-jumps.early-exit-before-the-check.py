# expect: past-a-dead-end
def minJumps(arr):
    jumps = end = far = 0
    for i in range(len(arr) - 1):
        if i > far + 1:
            return -1
        far = max(far, i + arr[i])
        if i >= end:
            jumps, end = jumps + 1, far
    return jumps if far >= len(arr) - 1 else -1
