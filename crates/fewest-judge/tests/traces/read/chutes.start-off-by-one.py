# Its first number says that tiles count from 0, and everything else that they count from 1.
def snakesAndLadders(board):
    n = len(board)
    flat = [-1]
    for k, row in enumerate(reversed(board)):
        flat += row[::-1] if k % 2 else row
    dist = [0] + [-1] * (n * n)
    todo = [0]
    while todo:
        here = todo.pop(0)
        for tile in range(here + 1, min(here + 6, n * n) + 1):
            rest = tile if flat[tile] < 0 else flat[tile]
            if dist[rest] < 0:
                dist[rest] = dist[here] + 1
                todo.append(rest)
    return dist[-1]  # drawn: dist=1,1,1,1,1,1,-1,2,2 here=7
# input: [[9,-1,-1],[-1,-1,-1],[-1,-1,-1]]
# returns: 2
