def snakesAndLadders(board):
    cells = [0] + [c for i, row in enumerate(board[::-1]) for c in row[:: -1 if i % 2 else 1]]
    last = len(cells) - 1
    dist, q = {1: 0}, deque([1])
    while q:
        at = q.popleft()
        for to in range(min(at + 6, last), at, -1):
            end = cells[to] if cells[to] > 0 else to
            if end not in dist:
                dist[end] = dist[at] + 1
                q.append(end)
            if end > at + 6:
                break
    return dist.get(last, -1)
