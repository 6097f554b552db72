from collections import deque


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)

        def cell(tile):
            r, c = divmod(tile - 1, n)
            if r % 2 == 1:
                c = n - 1 - c
            return board[n - 1 - r][c]

        q = deque([(1, 0)])
        seen = {1}
        while q:
            tile, turns = q.popleft()
            if tile == n * n:
                return turns
            for roll in range(1, 6):
                nxt = tile + roll
                if nxt > n * n:
                    break
                if cell(nxt) != -1:
                    nxt = cell(nxt)
                if nxt not in seen:
                    seen.add(nxt)
                    q.append((nxt, turns + 1))
        return -1
