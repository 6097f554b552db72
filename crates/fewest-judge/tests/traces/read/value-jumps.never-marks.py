def minJumps(arr):
    dist = [0] + [-1] * (len(arr) - 1)
    q = [0]
    for _ in range(5):
        i = q.pop(0)
        for j in (i - 1, i + 1):
            if 0 <= j < len(arr):
                dist[j] = dist[i] + 1  # <- departs: `dist[0]` became 2, but index 0 is the start.
                q.append(j)
    return dist[-1]
# input: [1,2,3]
# returns: 4
# tables: dist
