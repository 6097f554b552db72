class State:
    def __init__(self, row, col, broken):
        self.row, self.col, self.broken = row, col, broken

def walk(grid):
    dist = [[[-1, -1] for _ in line] for line in grid]
    dist[0][0][0] = 0
    todo = [State(0, 0, 0)]
    while todo:
        at = todo.pop(0)
        for r, c in ((at.row + 1, at.col), (at.row, at.col + 1)):
            if r < 2 and c < 3 and (k := at.broken + grid[r][c]) < 2 and dist[r][c][k] < 0:
                dist[r][c][k] = dist[at.row][at.col][at.broken] + 1
                todo.append(State(r, c, k))  # drawn: at=4 (r,c)=5
    return max(dist[1][2])  # drawn: dist=0,1,-1,1,2,3
# input: [[0,1,1],[0,0,0]]
# returns: 3
# marks: todo
# tables: dist
