class Solution:
    def snakesAndLadders(self, board):
        n = len(board)

        def position(square):
            r, c = divmod(square - 1, n)
            return n - 1 - r, (n - 1 - c if r % 2 else c)

        q = deque([(1, 0)])
        seen = {1}
        while q:
            square, moves = q.popleft()
            if position(square) == (0, 0):
                return moves
            for nxt in range(square + 1, min(square + 6, n * n) + 1):
                r, c = position(nxt)
                dest = board[r][c] if board[r][c] != -1 else nxt
                if dest not in seen:
                    seen.add(dest)
                    q.append((dest, moves + 1))
        return -1
