def countRoutes(arr):
    same = defaultdict(list)
    for i, v in enumerate(arr):
        same[v].append(i)
    dist, ways, q = {0: 0}, Counter({0: 1}), deque([0])
    while q:
        i = q.popleft()
        steps = [j for j in (i - 1, i + 1) if 0 <= j < len(arr) and arr[j] != arr[i]]
        for j in same.pop(arr[i], []) + steps:
            if j not in dist:
                dist[j] = dist[i] + 1
                q.append(j)
            if dist[j] == dist[i] + 1:
                ways[j] = (ways[j] + ways[i]) % 1_000_000_007
    return ways[len(arr) - 1]
