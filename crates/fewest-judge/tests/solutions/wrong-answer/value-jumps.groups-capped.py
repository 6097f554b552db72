def minJumps(arr):
    same = defaultdict(list)
    for i, v in enumerate(arr):
        same[v].append(i)
    dist, q = {0: 0}, deque([0])
    while q:
        i = q.popleft()
        for j in same.pop(arr[i], [])[-100:] + [i - 1, i + 1]:
            if 0 <= j < len(arr) and j not in dist:
                dist[j] = dist[i] + 1
                q.append(j)
    return dist[len(arr) - 1]
