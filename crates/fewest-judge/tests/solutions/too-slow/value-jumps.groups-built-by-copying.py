# Slow on a huge group, but not because the group is scanned again, and the diagnosis allows for it.
# expect: quadratic-in-a-group
def minJumps(arr):
    same = {}
    for i, v in enumerate(arr):
        same[v] = same.get(v, []) + [i]
    dist, q = {0: 0}, deque([0])
    while q:
        i = q.popleft()
        for j in same.pop(arr[i], []) + [i - 1, i + 1]:
            if 0 <= j < len(arr) and j not in dist:
                dist[j] = dist[i] + 1
                q.append(j)
    return dist[len(arr) - 1]
