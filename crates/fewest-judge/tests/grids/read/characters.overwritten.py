def walk(entrance, maze):
    q = [(entrance[0], entrance[1], 0)]
    maze[entrance[0]][entrance[1]] = "+"
    while q:
        row, col, moves = q.pop(0)
        for i, j in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            new_row, new_col = row + i, col + j
            if 0 <= new_row < 2 and 0 <= new_col < 3 and maze[new_row][new_col] == ".":
                maze[new_row][new_col] = "+"
                q.append((new_row, new_col, moves + 1))  # drawn: entrance=5 (row,col)=1 maze=+,+,,,+,+
    return moves
# input: entrance = [1,2], maze = [[".",".","+"],["+",".","."]]
# returns: 3
# pointers: entrance (row,col) (new_row,new_col)
# marks: q
# tables: maze
