def minJumps(arr):
    same = defaultdict(list)
    for i, v in enumerate(arr):
        same[v].append(i)
    dist, q = {0: 0}, deque([(0, 0)])
    while q:
        i, backs = q.popleft()
        for j in same.pop(arr[i], []) + [i + 1] + [i - 1] * (backs < 3):
            if 0 <= j < len(arr) and j not in dist:
                dist[j] = dist[i] + 1
                q.append((j, backs + 1 if j == i - 1 else 0))
    return dist[len(arr) - 1]
