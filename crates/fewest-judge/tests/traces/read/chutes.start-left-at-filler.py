# Every cell is one too low, so that some look like distances to the goal.
def snakesAndLadders(board):
    last = len(board) ** 2
    dist = [-1] * (last + 1)
    todo = [1]
    while todo:
        here = todo.pop(0)
        for tile in range(here + 1, min(here + 6, last) + 1):
            if dist[tile] < 0:
                dist[tile] = dist[here] + 1
                todo.append(tile)
    return dist[last]  # drawn: dist=-1,0,0,0,0,0,0,1,1
# input: [[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]
# returns: 1
