# It counts from 1, and its mistake leaves most cells as they would be from 0.
def minJumps(arr):
    n = len(arr)
    steps = [0] * n
    steps[0] = 1
    queue = [0]
    for i in queue:
        for j in [i - 1, i + 1] + [k for k in range(n) if arr[k] == arr[i]]:
            if 0 <= j < n and steps[j] == 0:
                steps[j] = steps[i - 1] + 1
                queue.append(j)
    return steps[n - 1] - 1
# input: [3,1,3,0,2]
# returns: 1
# tables: steps
