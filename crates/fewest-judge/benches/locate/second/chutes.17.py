import collections


class Solution:
    def cellOf(self, board, square):
        n = len(board)
        r = (square - 1) // n
        c = (square - 1) % n
        if r % 2:
            return board[~r][~c]
        return board[~r][c]

    def snakesAndLadders(self, board: List[List[int]]) -> int:
        end = len(board) ** 2
        moves = {1: 0}
        q = collections.deque([1])
        while q:
            square = q.popleft()
            for step in range(1, 7):
                new_square = square + step
                if new_square > end:
                    break
                if new_square in moves:
                    continue
                value = self.cellOf(board, new_square)
                if value != -1:
                    new_square = value
                moves[new_square] = moves[square] + 1
                q.append(new_square)
        return moves.get(end, -1)
