def minJumps(arr):
    same = defaultdict(list)
    for i, v in enumerate(arr):
        same[v].append(i)
    steps, queue = {0: 0}, deque([0])
    while len(arr) - 1 not in steps:
        i = queue.popleft()
        del same[arr[i]]
        for j in same[arr[i]] + [max(i - 1, 0), i + 1]:
            if j not in steps:
                steps[j] = steps[i] + 1
                queue.append(j)
    return steps[len(arr) - 1]
