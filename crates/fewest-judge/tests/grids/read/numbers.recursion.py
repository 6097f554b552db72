def walk(grid):
    visited = [[False] * len(grid[0]) for _ in grid]
    def inside(row, col):
        return 0 <= row < len(grid) and 0 <= col < len(grid[0])  # drawn: visited=0,3,4,5 (i,j)=1
    def fill(i, j):
        if not inside(i, j) or visited[i][j] or grid[i][j]:
            return 0
        visited[i][j] = True
        return 1 + fill(i + 1, j) + fill(i, j + 1)
    return fill(0, 0)
# input: [[0,1,0],[0,0,0]]
# returns: 4
# pointers: (i,j) (row,col)
# marks: visited
# tables: none
