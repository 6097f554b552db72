def walk(grid):
    todo = [(0, (1, 0))]
    states = [[False] * 9 for _ in range(9)]
    for _ in range(2):
        cost, here = todo.pop()
        states[cost][here[1] + 6] = True
        todo.append((cost + 1, (here[0], here[1] + 1)))
    return cost  # drawn: here=4 todo=5
# input: [[0,0,0],[0,0,0],[0,0,0]]
# returns: 1
# marks: todo
# tables: none
