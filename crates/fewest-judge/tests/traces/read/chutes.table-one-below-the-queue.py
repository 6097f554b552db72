def snakesAndLadders(board):
    last = len(board) ** 2
    dist = [-1] * last
    dist[0] = 0
    todo = [1]
    while todo:
        here = todo.pop(0)
        for tile in range(here + 1, min(here + 5, last) + 1):
            if dist[tile - 1] < 0:
                dist[tile - 1] = dist[here - 1] + 2  # <- departs: `dist[1]` became 2, but tile 2 can be reached in 1 turn.
                todo.append(tile)  # drawn: tile=8 todo=4,5,6,7
    return dist[-1]
# input: [[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]
# returns: 4
