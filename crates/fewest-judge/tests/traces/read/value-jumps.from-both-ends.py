def minJumps(arr):
    n = len(arr)
    if n == 1: return 0
    d1, d2 = {0: 0}, {n - 1: 0}
    q1, q2 = [0], [n - 1]
    def grow(q, dist, other):
        out = []
        for u in q:
            for v in range(n):
                if (abs(u - v) == 1 or arr[u] == arr[v]) and v not in dist:
                    if v in other: return dist[u] + 1 + other[v]
                    dist[v] = dist[u] + 1
                    out.append(v)
        q[:] = out
    while True:
        r = grow(q1, d1, d2) or grow(q2, d2, d1)
        if r: return r + 1
# input: [1,2,3,4,2,5,6,7,8]
# returns: 7
# tables: d1 d2
