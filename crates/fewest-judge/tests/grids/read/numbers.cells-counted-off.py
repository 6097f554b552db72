def walk(grid):
    m, n = len(grid), len(grid[0])
    steps = [-1] * (m * n)
    steps[0] = 0
    q = [0]
    while q:
        cell = q.pop(0)
        i, j = divmod(cell, n)
        for ni, nj in ((i + 1, j), (i, j + 1)):
            if ni < m and nj < n and not grid[ni][nj] and steps[ni * n + nj] < 0:
                steps[ni * n + nj] = steps[cell] + 1
                q.append(ni * n + nj)  # drawn: cell=4 (ni,nj)=5 q=2
    return steps[-1]  # drawn: steps=0,1,2,1,2,3
# input: [[0,0,0],[0,0,0]]
# returns: 3
# pointers: cell (i,j) (ni,nj)
# marks: q
# tables: steps
