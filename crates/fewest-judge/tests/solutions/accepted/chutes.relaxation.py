def fewest_rolls(board, trace=False):
    board.reverse()
    for row in board[1::2]:
        row.reverse()
    cells = [-1, *itertools.chain(*board)]
    cost = {1: 0}
    changed = True
    while changed:
        changed = False
        for tile in list(cost):
            for to in range(tile + 1, min(tile + 7, len(cells))):
                to = cells[to] if cells[to] > 0 else to
                if cost[tile] + 1 < cost.get(to, inf):
                    cost[to], changed = cost[tile] + 1, True
    return cost.get(len(cells) - 1, -1)
