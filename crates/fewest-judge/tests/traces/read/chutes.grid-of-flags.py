def snakesAndLadders(board):
    n = len(board)
    def where(label):
        row, col = divmod(label - 1, n)
        return n - 1 - row, n - 1 - col if row % 2 else col
    visited = [[False] * n for _ in range(n)]
    frontier, moves = {1}, 1
    while n * n not in frontier:
        fresh = set()
        for cur in frontier:
            for i in range(1, 7):
                if cur + i <= n * n:
                    r, c = where(cur + i)
                    if not visited[r][c]:
                        visited[r][c] = True
                        fresh.add(cur + i if board[r][c] == -1 else board[r][c])
        frontier, moves = fresh, moves + 1
    return moves  # drawn: visited=6,7,8,5,4,3,1,2
# input: [[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]
# returns: 3
# pointers: cur label
# marks: visited frontier fresh
# tables: none
