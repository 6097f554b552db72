def snakesAndLadders(board):
    cells = []
    for i, row in enumerate(reversed(board)):
        cells.extend(row[::-1] if i % 2 else row)
    last = len(cells) - 1
    dist = {0: 0}
    q = deque([0])
    while q:
        at = q.popleft()
        if at >= last:
            return dist[at]
        for to in range(at + 1, min(at + 6, last) + 1):
            if cells[to] != -1:
                to = cells[to]
            if to not in dist:
                dist[to] = dist[at] + 1
                q.append(to)
    return -1
