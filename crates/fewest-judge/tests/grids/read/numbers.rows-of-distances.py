from collections import deque

def walk(grid):
    rows, cols = len(grid), len(grid[0])
    dist = [[-1] * cols for _ in range(rows)]
    dist[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            nr, nc = r + dr, c + dc
            if 0 <= nr < rows and 0 <= nc < cols and not grid[nr][nc] and dist[nr][nc] < 0:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))  # drawn: (r,c)=4 (nr,nc)=5 queue= dist=0,1,-1,1,2,3
    return dist[-1][-1]
# input: [[0,0,1],[0,0,0]]
# returns: 3
# pointers: (r,c) (nr,nc)
# marks: queue
# tables: dist
