from collections import deque

def snakesAndLadders(board):
    n = len(board)
    dist = [-1] * (n * n + 1)
    dist[1] = 0
    q = deque([1])
    while q:
        square = q.popleft()
        for roll in range(1, 6):
            nxt = square + roll
            if nxt > n * n:
                break
            r, c = divmod(nxt - 1, n)
            jump = board[n - 1 - r][n - 1 - c if r % 2 else c]
            if jump != -1:
                nxt = jump
            if dist[nxt] == -1:
                dist[nxt] = dist[square] + 1  # <- departs: `dist[16]` became 2, but tile 16 can be reached in 1 turn.
                q.append(nxt)
    return dist[n * n]  # drawn: square=14
# input: [[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,16,-1,-1],[-1,-1,-1,-1]]
# returns: 2
# pointers: square nxt
# marks: q
# tables: dist
