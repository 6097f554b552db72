def snakesAndLadders(board):
    n = len(board)
    cells = [None]
    for k, row in enumerate(reversed(board)):
        cells += row[::-1] if k % 2 else row
    dist = [[-1] * n for _ in range(n)]
    def rc(s):
        r, c = divmod(s - 1, n)
        return n - 1 - r, (n - 1 - c if r % 2 else c)
    dist[n - 1][0] = 0
    q = [1]
    for s in q:
        r0, c0 = rc(s)
        for t in range(s + 1, min(s + 5, n * n) + 1):
            e = t if cells[t] < 0 else cells[t]
            r, c = rc(e)
            if dist[r][c] < 0:
                dist[r][c] = dist[r0][c0] + 1  # <- departs: `dist[0][0]` became 2, but tile 16 can be reached in 1 turn.
                q.append(e)
    r, c = rc(n * n)
    return dist[r][c]
# input: [[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,16,-1,-1],[-1,-1,-1,-1]]
# returns: 2
# pointers: s t e
# marks: q
# tables: cells dist
