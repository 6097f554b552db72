def minJumps(arr):
    if len(arr) == 1:
        return 0
    sides = []
    for start in (0, len(arr) - 1):
        same = defaultdict(list)
        for i, v in enumerate(arr):
            same[v].append(i)
        sides.append((same, {start: 0}, deque([start])))
    for turn in count():
        (same, dist, q), other = sides[turn % 2], sides[1 - turn % 2][1]
        i = q.popleft()
        for j in same.pop(arr[i], []) + [i - 1, i + 1]:
            if j in other:
                return dist[i] + 1 + other[j]
            if 0 <= j < len(arr) and j not in dist:
                dist[j] = dist[i] + 1
                q.append(j)
