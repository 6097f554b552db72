def minJumps(arr):
    def linked(a, b):
        return b == 0 or (a != 0 and b % a == 0)

    if linked(arr[0], arr[-1]):
        return 1
    dist = {0: 0}
    q = deque([0])
    while q:
        i = q.popleft()
        for j in range(len(arr)):
            if j not in dist and (abs(i - j) == 1 or linked(arr[i], arr[j])):
                dist[j] = dist[i] + 1
                q.append(j)
    return dist[len(arr) - 1]
