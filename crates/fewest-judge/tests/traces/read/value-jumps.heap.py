import heapq
def minJumps(arr):
    n = len(arr)
    dist = [float('inf')] * n
    dist[0] = 0
    pq = [(0, 0)]
    while pq:
        d, u = heapq.heappop(pq)
        if u == n - 1: return d + 1  # drawn: u=6 dist=0,1,2,3,2,3,4
        for v in range(n):
            if (abs(u - v) == 1 or arr[u] == arr[v]) and d + 1 < dist[v]:
                dist[v] = d + 1
                heapq.heappush(pq, (d + 1, v))
# input: [1,2,3,4,2,5,6]
# returns: 5
# pointers: u v
# marks: pq
# tables: dist
