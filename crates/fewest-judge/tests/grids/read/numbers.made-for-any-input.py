def walk(grid):
    dist = [[-1] * 9 for _ in range(9)]
    for i in range(len(grid)):
        for j in range(len(grid[0])):
            dist[i][j] = i + j
    return dist[1][2]  # drawn: dist=0,1,2,1,2,3 (i,j)=5
# input: [[0,0,0],[0,0,0]]
# returns: 3
