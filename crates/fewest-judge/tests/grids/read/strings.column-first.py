def walk(rows):
    far = {(0, 0): 0}
    todo = [(0, 0)]
    while todo:
        x, y = todo.pop(0)
        for nx, ny in ((x + 1, y), (x, y + 1)):
            if ny < len(rows) and nx < len(rows[0]) and rows[ny][nx] != "#" and (nx, ny) not in far:
                far[nx, ny] = far[x, y] + 1
                todo.append((nx, ny))  # drawn: (y,x)=3 (ny,nx)=7
    return far[3, 1]  # drawn: far=0,1,2,3,1,,,4
# input: ["....",".##."]
# returns: 4
# pointers: (y,x) (ny,nx)
# marks: todo
# tables: far
