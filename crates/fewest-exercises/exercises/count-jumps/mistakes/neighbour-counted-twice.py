def countRoutes(arr):
    n = len(arr)
    same = defaultdict(list)
    for i, v in enumerate(arr):
        same[v].append(i)
    dist, ways = {0: 0}, [1] + [0] * (n - 1)
    q = deque([0])
    while q:
        i = q.popleft()
        for j in [i - 1, i + 1, *same[arr[i]]]:
            if 0 <= j < n:
                if j not in dist:
                    dist[j] = dist[i] + 1
                    q.append(j)
                if dist[j] == dist[i] + 1:
                    ways[j] += ways[i]
    return ways[-1] % (10**9 + 7)
