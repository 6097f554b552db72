import heapq

def walk(grid):
    best = {(0, 0): 0}
    heap = [(0, 0, 0)]
    while heap:
        effort, x, y = heapq.heappop(heap)
        for a, b in ((x + 1, y), (x, y + 1)):
            if a < len(grid) and b < len(grid[0]):
                worst = max(effort, abs(grid[a][b] - grid[x][y]))
                if worst < best.get((a, b), 99):
                    best[a, b] = worst
                    heapq.heappush(heap, (worst, a, b))
    return best[2, 2]  # drawn: best=0,1,1,0,1,1,1,1,1
# input: [[1,2,2],[1,2,3],[2,1,2]]
# returns: 1
# pointers: (x,y) (a,b)
# marks: heap
# tables: best
