# It counts from 1, though its start only gets that when the search comes back.
def minJumps(arr):
    n = len(arr)
    steps = [0] * n
    steps[0] = 0
    queue = [0]
    for i in queue:
        for j in [i - 1, i + 1] + [k for k in range(n) if arr[k] == arr[i]]:
            if 0 <= j < n and steps[j] == 0:
                steps[j] = steps[i] + 1
                queue.append(j)
    return steps[n - 1] - 1
# input: [0,2,0,2]
# returns: 1
# tables: steps
