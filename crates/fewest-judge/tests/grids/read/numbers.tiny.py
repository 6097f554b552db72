# On so small a grid, the directions and the set have the size of a table.
def walk(grid):
    dx = [0, 1, 0, -1]
    dy = [1, 0, -1, 0]
    seen = [(0, 0)]
    level = [[0, 0]]
    while level:
        for i in range(len(level)):
            cur = level.pop(0)
            for j in range(4):
                nxt = (cur[0] + dx[j], cur[1] + dy[j])
                if min(nxt) >= 0 and max(nxt) < 2 and not grid[nxt[0]][nxt[1]] and nxt not in seen:
                    seen.append(nxt)
                    level.append(list(nxt))  # drawn: cur=0 nxt=1 seen=0,1
    return len(seen)
# input: [[0,0],[1,1]]
# returns: 2
# pointers: cur nxt
# marks: seen level
# tables: none
