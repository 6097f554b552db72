class Solution:
    def snakesAndLadders(self, board):
        n = len(board)

        def cell(square):
            r, c = divmod(square - 1, n)
            if r % 2:
                c = n - 1 - c
            return board[r][c]

        q = deque([(1, 0)])
        seen = {1}
        while q:
            square, moves = q.popleft()
            if square == n * n:
                return moves
            for roll in range(1, 7):
                nxt = square + roll
                if nxt > n * n:
                    break
                if cell(nxt) != -1:
                    nxt = cell(nxt)
                if nxt not in seen:
                    seen.add(nxt)
                    q.append((nxt, moves + 1))
        return -1
