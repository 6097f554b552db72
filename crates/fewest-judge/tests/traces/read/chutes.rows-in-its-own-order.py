def snakesAndLadders(board):
    n = len(board)
    cells = []
    for k, row in enumerate(reversed(board)):
        cells += row[::-1] if k % 2 else row
    steps = [[-1] * n for _ in range(n)]
    steps[0][0] = 0
    q = [0]
    for s in q:
        for t in range(s + 1, min(s + 7, n * n)):
            e = t if cells[t] < 0 else cells[t] - 1
            if steps[e // n][e % n] < 0:
                steps[e // n][e % n] = steps[s // n][s % n] + 1
                q.append(e)
    return steps[-1][-1] + 1
# input: [[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,2,-1,-1],[-1,11,-1,-1]]
# returns: 3
# pointers: s t e
# marks: q
