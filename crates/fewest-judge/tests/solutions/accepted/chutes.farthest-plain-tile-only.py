def snakesAndLadders(board):
    cells = [0] + [c for i, row in enumerate(board[::-1]) for c in row[:: -1 if i % 2 else 1]]
    last = len(cells) - 1
    dist, q = {1: 0}, deque([1])
    while q:
        at = q.popleft()
        window = range(at + 1, min(at + 6, last) + 1)
        ends = [cells[to] for to in window if cells[to] > 0]
        ends += [to for to in window if cells[to] < 0][-1:]
        for end in ends:
            if end not in dist:
                dist[end] = dist[at] + 1
                q.append(end)
    return dist.get(last, -1)
